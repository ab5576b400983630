import { range } from '../base/grid';
import type { Draft } from '../base/mechanics';
import type { Placement, Position } from './types';

/** What putting `number` on `cell`, which must not be red, does. */
export function placement(position: Position, cell: number, number: number): Placement {
  const { size, cells } = position;
  const value = cells[cell] + number;
  const col = cell % size;
  const fullLine = (first: number, stride: number): number[] | undefined => {
    for (let at = first; at < first + size * stride; at += stride) {
      if (at !== cell && cells[at] !== value) return undefined;
    }
    return range(size).map((step) => first + step * stride);
  };
  // One line at most: a row that clears leaves a gap in the column.
  const cleared = fullLine(cell - col, 1) ?? fullLine(col, size) ?? [];
  return { value, locks: cells[cell] > 0, cleared, points: number + value * cleared.length };
}

/** Puts `number` on `cell`, in place. */
export function place(draft: Draft<Position>, cell: number, number: number): void {
  const { cells, locked } = draft;
  const { value, locks, cleared, points } = placement(draft, cell, number);
  cells[cell] = value;
  if (locks) locked.splice(countBelow(locked, cell), 0, cell + 0); // -0 would not survive JSON
  for (const at of cleared) cells[at] = 0;
  if (cleared.length) draft.locked = locked.filter((at) => cells[at]);
  draft.score += points;
  draft.max = nextMax(draft.max, draft.score);
}

export function nextMax(max: number, score: number): number {
  return score > max * (max - 1) * (max - 2) ? max + 1 : max;
}

export function isRed({ locked }: Position, cell: number): boolean {
  return locked[countBelow(locked, cell)] === cell;
}

/** The cells, with each red one's number negative. */
export function withSigns({ cells, locked }: Position): number[] {
  const signed = cells.slice();
  for (const cell of locked) signed[cell] = -signed[cell];
  return signed;
}

function countBelow(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
