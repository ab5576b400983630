import type { Size } from '@lights/core';
import { range } from '@lights/core/internal';
import { FLAGGED, HIDDEN } from '@lights/core/mines';
import type { Corners, PictureKind, PictureReading } from '@lights/core/picture';

/** Where the board is in the picture, and how it is cut up. */
export interface Place extends Size {
  readonly corners: Corners;
}

/** A reading, with the player's corrections. A flag or a hole is a value of `cells`. */
export interface Sketch extends Place {
  readonly cells: readonly number[];
  readonly groups: readonly number[];
  readonly doubtful: readonly number[];
  readonly states: number;
  readonly maybeSwapped: boolean;
  readonly maybePart: boolean;
  readonly seenSize?: Size | undefined;
  /** Why the picture is only a backdrop, if it is. */
  readonly unread?: 'no-board' | 'failed' | 'by-hand' | undefined;
  readonly isCorrected: boolean;
}

/** On a toggle board, a place with no cell. */
export const HOLE = -3;

const SURE = { doubtful: [], maybeSwapped: false, maybePart: false, seenSize: undefined };
const USUAL_SIDE = { toggle: 5, mines: 9, chain: 10 };

export function sketchOf(reading: PictureReading): Sketch {
  const { rows, cols, corners, groups, doubtful, states = 2, maybeSwapped, maybePart } = reading;
  const cells = [...reading.cells];
  for (const cell of reading.flags) cells[cell] = FLAGGED;
  for (const cell of reading.holes) cells[cell] = HOLE;
  const doubts = { doubtful, maybeSwapped, maybePart, seenSize: reading.seenSize };
  return { rows, cols, corners, cells, groups, states, ...doubts, isCorrected: false };
}

/** A place to start from where no board was found. */
export function usualPlace(
  kind: PictureKind,
  { width, height }: { readonly width: number; readonly height: number },
): Place {
  const half = Math.min(width, height) * 0.4;
  const [left, right] = [width / 2 - half, width / 2 + half];
  const [top, bottom] = [height / 2 - half, height / 2 + half];
  const corners: Corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return { rows: USUAL_SIDE[kind], cols: USUAL_SIDE[kind], corners };
}

export function blankSketch(kind: PictureKind, place: Place, unread: Sketch['unread']): Sketch {
  const { rows, cols, corners } = place;
  const groups = range(rows * cols);
  const cells = groups.map(() => (kind === 'mines' ? HIDDEN : 0));
  return { rows, cols, corners, cells, groups, unread, states: 2, ...SURE, isCorrected: false };
}

export function cellsLike({ groups }: Sketch, cell: number): number[] {
  return range(groups.length).filter((other) => groups[other] === groups[cell]);
}

/** A cell that is corrected alone leaves its group, so a later correction of those spares it. */
export function correct(sketch: Sketch, cell: number, value: number, alone: boolean): Sketch {
  const groups = alone ? sketch.groups.with(cell, Math.max(...sketch.groups) + 1) : sketch.groups;
  const isMeant = (other: number): boolean => groups[other] === groups[cell];
  return {
    ...sketch,
    groups,
    cells: sketch.cells.map((old, other) => (isMeant(other) ? value : old)),
    doubtful: sketch.doubtful.filter((other) => !isMeant(other)),
    isCorrected: true,
  };
}

/** Moves each cell on by one state, which swaps two. */
export const shift = (cells: readonly number[], statesOf: (cell: number) => number): number[] =>
  cells.map((state, cell) => (state === HOLE ? HOLE : (state + 1) % statesOf(cell)));

export const swap = (sketch: Sketch): Sketch => ({
  ...sketch,
  cells: shift(sketch.cells, () => sketch.states),
});

export const confirm = (sketch: Sketch): Sketch => ({ ...sketch, ...SURE });
