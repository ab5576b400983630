/** Names a cell's place, with rows and columns counted from 1. */
export function positionOf(
  position: (row: number, col: number) => string,
  cols: number,
  cell: number,
): string {
  return position(Math.floor(cell / cols) + 1, (cell % cols) + 1);
}
