import { range } from '../grid';
import type { Placement, Position } from './types';

/** What putting `number` on `cell`, which must not be red, does. */
export function placement({ size, cells }: Position, cell: number, number: number): Placement {
  const value = cells[cell] + number;
  const row = range(size).map((step) => cell - (cell % size) + step);
  const column = range(size).map((step) => (cell % size) + step * size);
  // One line at most: a row that clears leaves a gap in the column.
  const cleared =
    [row, column].find((line) => line.every((at) => at === cell || cells[at] === value)) ?? [];
  return { value, locks: cells[cell] > 0, cleared, points: number + value * cleared.length };
}

export function place(position: Position, cell: number, number: number): Position {
  const { size, max } = position;
  const { value, locks, cleared, points } = placement(position, cell, number);
  const cells = position.cells.slice();
  cells[cell] = value;
  for (const at of cleared) cells[at] = 0;
  const reds = locks ? [...position.locked, cell].sort((a, b) => a - b) : position.locked;
  const locked = reds.filter((at) => cells[at]);
  const score = position.score + points;
  return { size, cells, locked, score, max: score > max * (max - 1) * (max - 2) ? max + 1 : max };
}

/** The cells, with each red one's number negative. */
export function signedCells({ cells, locked }: Position): number[] {
  const signed = cells.slice();
  for (const cell of locked) signed[cell] = -signed[cell];
  return signed;
}
