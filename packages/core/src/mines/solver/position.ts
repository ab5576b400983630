import { stepsAround, type Around } from '../cells';
import { createReasoner, MINE, OPEN, SAFE, UNKNOWN, type Reasoner } from '../reasoner';
import type { MinesView } from '../types';

/** These cells hold exactly this many mines. */
export interface Clue {
  /** The open cell that says so. */
  readonly source: number;
  readonly cells: readonly number[];
  readonly mines: number;
}

/** A view, with a reasoner at work on it. */
export interface Reading extends Omit<Reasoner, 'read' | 'queue'> {
  readonly view: MinesView;
  readonly around: Around;
  /** The hidden cells found safe so far, the easiest first. */
  readonly safe: readonly number[];
}

/** What is left to count once reasoning has done what it can. */
export interface Position {
  readonly known: Int8Array;
  readonly around: Around;
  readonly clues: readonly Clue[];
  /** How many cells are unknown, and how many mines they hold. */
  readonly unknown: number;
  readonly mines: number;
}

/** Reads all the view's numbers, or only those in `numbers`. */
export function readView(view: MinesView, numbers?: readonly number[]): Reading {
  const { cells } = view;
  const around = stepsAround(view);
  const safe: number[] = [];
  const reasoner = createReasoner(cells.length, around, (cell, mine) => {
    if (!mine) safe.push(cell);
  });
  const { known, unknown, need, settle, advance } = reasoner;
  if (numbers) {
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] >= 0) known[cell] = SAFE;
    for (const cell of numbers) reasoner.read(cell, cells[cell]);
  } else readAll(view, reasoner);
  return { known, unknown, need, settle, advance, view, around, safe };
}

/** `read` for every open cell, with a window that slides along each row: most of `bestMove`'s time. */
function readAll({ cols, cells }: MinesView, { known, unknown, need, queue }: Reasoner): void {
  const size = cells.length;
  // The sign bit is 1 for a hidden cell.
  const hiddenInColumn = (cell: number): number =>
    (cells[cell] >>> 31) +
    (cell < cols ? 0 : cells[cell - cols] >>> 31) +
    (cell + cols < size ? cells[cell + cols] >>> 31 : 0);
  for (let first = 0; first < size; first += cols) {
    let left = 0;
    let middle = hiddenInColumn(first);
    for (let cell = first, end = first + cols; cell < end; cell++) {
      const right = cell + 1 < end ? hiddenInColumn(cell + 1) : 0;
      if (cells[cell] >= 0) {
        known[cell] = OPEN;
        unknown[cell] = left + middle + right;
        need[cell] = cells[cell];
        queue(cell);
      }
      left = middle;
      middle = right;
    }
  }
}

/** Reasons to the end. A number that cannot be met stays as a clue that no layout fits. */
export function toPosition(reading: Reading): Position {
  const { known, need, around } = reading;
  while (reading.advance());
  const clues: Clue[] = [];
  let unknown = 0;
  let { mines } = reading.view;
  for (let cell = 0; cell < known.length; cell++) {
    if (known[cell] === UNKNOWN) unknown++;
    else if (known[cell] === MINE) mines--;
    else if (known[cell] === OPEN && (reading.unknown[cell] || need[cell])) {
      clues.push({
        source: cell,
        cells: unknownAround({ known, around }, cell),
        mines: need[cell],
      });
    }
  }
  return { known, around, clues, unknown, mines };
}

export function unknownAround(
  { known, around }: Pick<Position, 'known' | 'around'>,
  cell: number,
): number[] {
  const cells: number[] = [];
  for (const step of around(cell)) if (known[cell + step] === UNKNOWN) cells.push(cell + step);
  return cells;
}
