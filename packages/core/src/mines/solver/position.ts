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
export interface Reading extends Reasoner {
  readonly view: MinesView;
  readonly around: Around;
  /** The hidden cells found safe so far, the easiest first. */
  readonly safe: readonly number[];
}

/** What is left to count once reasoning has done what it can. */
export interface Position {
  readonly known: Uint8Array;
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
  const { known, unknown, need, read, settle, advance } = createReasoner(
    cells.length,
    around,
    (cell, mine) => {
      if (!mine) safe.push(cell);
    },
  );
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] >= 0) known[cell] = SAFE;
  if (numbers) for (const cell of numbers) read(cell, cells[cell]);
  else for (let cell = 0; cell < cells.length; cell++) if (known[cell]) read(cell, cells[cell]);
  return { known, unknown, need, read, settle, advance, view, around, safe };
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
