import { checkCell } from '../base/check';
import type { Status } from '../game';
import { playMany, playOne, type Mechanics } from '../base/mechanics';
import { resumeRandom } from '../base/random';
import { isRed, place, placement, withSigns } from './place';
import { checkSeen, checkShape } from './shape';
import type { Placement, TilesGame } from './types';

const mechanics: Mechanics<TilesGame, number> = {
  check: checkShape,
  allows: (game, cell) => !isRed(game, checkCell(cell, game.cells.length)),
  copy: (game) => ({ ...game, cells: game.cells.slice(), locked: game.locked.slice() }),
  apply(draft, cell) {
    const [number, ...waiting] = draft.queue;
    place(draft, cell, number);
    const random = resumeRandom(draft.random);
    waiting.push(random.below(draft.max) + 1);
    draft.queue = waiting;
    draft.random = random.state();
  },
};

export function play(game: TilesGame, cell: number): TilesGame {
  return playOne(mechanics, game, cell);
}

export function playAll(game: TilesGame, cells: readonly number[]): TilesGame {
  return playMany(mechanics, game, cells);
}

/** What playing `cell` would do, or `undefined` if it is red. */
export function preview(game: TilesGame, cell: number): Placement | undefined {
  checkSeen(game);
  return mechanics.allows(game, cell) ? placement(game, cell, game.queue[0]) : undefined;
}

export function status(game: TilesGame): Status {
  checkSeen(game);
  return game.locked.length < game.cells.length ? 'playing' : 'over';
}

/** The cells, with each red one's number negative. */
export function signedCells(game: TilesGame): number[] {
  checkSeen(game);
  return withSigns(game);
}
