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

/**
 * Puts the first number of the queue on `cell`. An empty cell takes it and turns green, and a green
 * cell adds it to its own and turns red. If the cell's row is then full of one value it clears; if
 * not, the same goes for its column. The score grows by the number placed and by the sum of that
 * line.
 *
 * If the score is then above max × (max − 1) × (max − 2), `max` grows by one. Last, a number from 1
 * to `max` joins the queue.
 *
 * A red cell gives back the very same object, and a cell that is not on the board throws
 * `invalid-move`.
 */
export function play(game: TilesGame, cell: number): TilesGame {
  return playOne(mechanics, game, cell);
}

export function playAll(game: TilesGame, cells: readonly number[]): TilesGame {
  return playMany(mechanics, game, cells);
}

/** Tells what playing `cell` would do, without playing it. A red cell gives `undefined`. */
export function preview(game: TilesGame, cell: number): Placement | undefined {
  checkSeen(game);
  return mechanics.allows(game, cell) ? placement(game, cell, game.queue[0]) : undefined;
}

/**
 * Gives `'over'` once every cell is red, and otherwise `'playing'`. The game is played for its
 * score, and is never won.
 */
export function status(game: TilesGame): Status {
  checkSeen(game);
  return game.locked.length < game.cells.length ? 'playing' : 'over';
}

/**
 * Gives the cells with each red one's number negative, so that one list is enough to draw the
 * board.
 */
export function signedCells(game: TilesGame): number[] {
  checkSeen(game);
  return withSigns(game);
}
