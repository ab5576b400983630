import { AROUND, flood } from '../base/grid';
import { minesAround, stepsAround } from './cells';
import { checkShape } from './shape';
import type { MinesGame } from './types';

/**
 * A board's 3BV, which is the fewest clicks that clear it without chords, and how far play has
 * come.
 */
export interface ThreeBV {
  /** The 3BV: one for each area that opens at once, and one for each safe cell outside them. */
  readonly total: number;
  /** How many of those clicks have been made. */
  readonly solved: number;
}

/**
 * Counts the fewest clicks that clear the board without chords, by which players compare boards.
 * Both figures are 0 until the mines are laid. They tell of hidden cells, so show them only at the
 * end.
 */
export function threeBV(game: MinesGame): ThreeBV {
  checkShape(game);
  const { layout, cells } = game;
  const around = stepsAround(game);
  const counted = layout?.slice();
  let total = 0;
  let solved = 0;
  // Openings first: they take the numbers on their edges with them.
  for (const openings of [true, false]) {
    layout?.forEach((_, first) => {
      if (counted![first] || (openings && minesAround(layout, around, first))) return;
      total++;
      if (cells[first] >= 0) solved++;
      flood(game, first, AROUND, (cell) => !counted![cell]++ && !minesAround(layout, around, cell));
    });
  }
  return { total, solved };
}
