import { touched } from '../patterns';
import type { Puzzle } from '../types';

/** Whether `cells` can have come from pressing `cell` so many times: lit-only needs it lit each time. */
export function canUndo(puzzle: Puzzle, cells: number[], cell: number, times: number): boolean {
  const state = cells[cell];
  return (
    !puzzle.litOnly || (touched(puzzle, cell).includes(cell) ? !state || state > times : state > 0)
  );
}
