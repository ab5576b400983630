import { checkCells } from '../base/check';
import { startClock, type SearchOptions } from '../base/search';
import { placement } from './place';
import { search } from './search';
import { checkSeen, MAX_NUMBER } from './shape';
import type { TilesGame } from './types';

export interface TilesHint {
  readonly move: number;
  /** The move clears a line, or else leads to the best board found. */
  readonly reason: 'clears' | 'builds';
  /** A cell for each number in the queue, `move` first; fewer if the game must end sooner. */
  readonly plan: readonly number[];
}

/** Searches with the three numbers that the player can see. `timeMs` defaults to 1,000. */
export function hint(game: TilesGame, options: SearchOptions = {}): TilesHint | undefined {
  checkSeen(game);
  const { size, cells, locked, score, max, queue } = game;
  checkCells('cells', cells, cells.length, 2 * MAX_NUMBER);
  checkCells('queue', queue, queue.length, max);
  const plan = search({ size, cells, locked, score, max }, queue, startClock(options, 1000));
  if (!plan.length) return undefined;
  const clears = placement(game, plan[0], queue[0]).cleared.length > 0;
  return { move: plan[0], reason: clears ? 'clears' : 'builds', plan };
}
