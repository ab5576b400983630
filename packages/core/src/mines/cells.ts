import { AROUND, neighbours, type Size } from '../base/grid';

/** What `cells` holds for a cell that is not open. In a view, flagged cells have it too. */
export const HIDDEN = -1;
/** What a game's `cells` holds for a hidden cell with a flag on it. */
export const FLAGGED = -2;
/** What a game's `cells` holds for a mine that was revealed. */
export const EXPLODED = 9;

export const MAX_CELLS = 1_000_000;

/** What to add to a cell to reach each of its neighbours. */
export type Around = (cell: number) => readonly number[];

/** Cells on the same edges share one list of steps, so that a look around allocates nothing. */
export function stepsAround(size: Size): Around {
  const { cols } = size;
  const lastRow = (size.rows - 1) * cols;
  const lists = Array<number[] | undefined>(16);
  return (cell) => {
    const col = cell % cols;
    const edges =
      (col ? 0 : 1) + (col < cols - 1 ? 0 : 2) + (cell < cols ? 4 : 0) + (cell < lastRow ? 0 : 8);
    return (lists[edges] ??= neighbours(size, cell, AROUND).map((other) => other - cell));
  };
}

export function minesAround(layout: ArrayLike<number>, around: Around, cell: number): number {
  let mines = 0;
  for (const step of around(cell)) mines += layout[cell + step];
  return mines;
}

export function squaredDistance(first: number, second: number, cols: number): number {
  const rowsApart = Math.floor(first / cols) - Math.floor(second / cols);
  return rowsApart ** 2 + ((first % cols) - (second % cols)) ** 2;
}

/** The indexes at which `values` holds `value`. */
export function indexesOf<T>(values: ArrayLike<T>, value: T): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < values.length; index++) {
    if (values[index] === value) indexes.push(index);
  }
  return indexes;
}
