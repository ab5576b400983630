import { AROUND, flood } from '../base/grid';
import { minesAround, stepsAround } from './cells';
import { checkShape } from './shape';
import type { MinesGame } from './types';

export interface ThreeBV {
  /** The fewest reveals that clear the board: its openings, and the safe cells that touch none. */
  readonly total: number;
  /** How many of those are done. */
  readonly solved: number;
}

/** A board's 3BV. Both figures are 0 until the mines are laid. */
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
