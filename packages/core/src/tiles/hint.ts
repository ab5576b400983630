import { checkCells } from '../base/check';
import { startClock, type SearchOptions } from '../base/search';
import { placement } from './place';
import { search } from './search';
import { checkSeen, MAX_NUMBER } from './shape';
import type { TilesGame } from './types';

/** Where to put the next number, and the two after it. */
export interface TilesHint {
  /** The cell for the first number in the queue. */
  readonly move: number;
  /** `'clears'` if the move clears a line, or else `'builds'`. */
  readonly reason: 'clears' | 'builds';
  /**
   * A cell for each number in the queue, with `move` first. There are fewer if the game must end
   * sooner, or if time ran out.
   */
  readonly plan: readonly number[];
}

/**
 * Gives a good move, which is not a proven best one, or `undefined` once the game has ended. It
 * knows only the three numbers that the player can see. A position always gets the same hint unless
 * `timeMs`, which is 1,000 by default, runs out first.
 */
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
