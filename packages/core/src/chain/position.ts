import type { Size } from '../base/grid';

/** The cell in column `x` from the left and row `y` from the bottom. */
export function cellAt({ rows, cols }: Size, x: number, y: number): number {
  return (rows - 1 - y) * cols + x;
}

export function positionOf({ rows, cols }: Size, cell: number): [x: number, y: number] {
  return [cell % cols, rows - 1 - Math.floor(cell / cols)];
}
