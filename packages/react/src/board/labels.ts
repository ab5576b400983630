export interface BoardLabels {
  /** Names a cell. Rows and columns count from 1. */
  readonly position: (row: number, col: number) => string;
}

export const boardLabels: BoardLabels = {
  position: (row, col) => `row ${row}, column ${col}`,
};

export function positionOf(position: BoardLabels['position'], cols: number, cell: number): string {
  return position(Math.floor(cell / cols) + 1, (cell % cols) + 1);
}
