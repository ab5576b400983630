/** The size of a board. Its cells are numbered from 0, row by row from the top left. */
export interface Size {
  /** How many cells the board is high. */
  readonly rows: number;
  /** How many cells the board is wide. */
  readonly cols: number;
}

/** A step from a cell: rows down, then columns to the right. */
export type Step = readonly [rowStep: number, colStep: number];

// prettier-ignore
/** The four steps to the cells that share a side with a cell, for {@link neighbours}. */
export const SIDES: readonly Step[] = [[-1, 0], [0, -1], [0, 1], [1, 0]];

// prettier-ignore
/** The eight steps to the cells round a cell, with the diagonals, for {@link neighbours}. */
export const AROUND: readonly Step[] =
  [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/** The cells that `steps` reach from `cell`. On a small wrapped board one may come twice. */
export function neighbours(
  { rows, cols }: Size,
  cell: number,
  steps: readonly Step[],
  wrap = false,
): number[] {
  const fromCol = cell % cols;
  const fromRow = (cell - fromCol) / cols;
  const reached: number[] = [];
  for (const step of steps) {
    const row = wrap ? modulo(fromRow + step[0], rows) : fromRow + step[0];
    const col = wrap ? modulo(fromCol + step[1], cols) : fromCol + step[1];
    if (row >= 0 && row < rows && col >= 0 && col < cols) reached.push(row * cols + col);
  }
  return reached;
}

/**
 * Spreads from `start` to each neighbour that `enter` accepts, and gives the cells reached.
 * `enter` must mark a cell so that it accepts it only once. No recursion: a region can be huge.
 */
export function flood(
  size: Size,
  start: number,
  steps: readonly Step[],
  enter: (cell: number) => boolean,
): number[] {
  const region = enter(start) ? [start] : [];
  for (const cell of region) {
    for (const next of neighbours(size, cell, steps)) if (enter(next)) region.push(next);
  }
  return region;
}

export function modulo(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus;
}

/** The numbers from 0 up to but not including `length`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}
