import type { Size } from '@lights/core';
import { LEVELS } from '@lights/core/mines';

/** Our levels, then those that other programs often have. */
const KNOWN = [
  ...Object.values(LEVELS),
  { rows: 8, cols: 8, mines: 10 },
  { rows: 8, cols: 10, mines: 10 },
  { rows: 14, cols: 18, mines: 40 },
  { rows: 20, cols: 24, mines: 99 },
];
const USUAL_SHARE = 0.16;

export interface UsualMines {
  readonly mines: number;
  /** Says how far to trust it. */
  readonly remark: string;
}

export function usualMines({ rows, cols }: Size): UsualMines {
  // A phone often shows a level on its side.
  const known = KNOWN.find(
    (level) => level.rows * level.cols === rows * cols && [rows, cols].includes(level.rows),
  );
  if (known) return { mines: known.mines, remark: `${known.mines} is usual for this size.` };
  const mines = Math.round(rows * cols * USUAL_SHARE);
  return { mines, remark: `${mines} is only a guess: look in your game.` };
}
