import { range, type Size } from '../../base/grid';
import type { Box } from '../types';

/** `count` cells in a line, each `pitch` pixels long. Neither `start` nor `pitch` need be whole. */
export interface Axis {
  readonly start: number;
  readonly pitch: number;
  readonly count: number;
}

export type Direction = 'x' | 'y';
export type Lattice = Readonly<Record<Direction, Axis>>;

export const DIRECTIONS: readonly Direction[] = ['x', 'y'];
export const ACROSS = { x: 'y', y: 'x' } as const;

/** One of a lattice's four sides. */
export interface Side {
  readonly direction: Direction;
  readonly outward: -1 | 1;
}

export const SIDES: readonly Side[] = DIRECTIONS.flatMap((direction) => [
  { direction, outward: -1 as const },
  { direction, outward: 1 as const },
]);

export function endOf({ start, pitch, count }: Axis): number {
  return start + pitch * count;
}

export function sizeOf({ x, y }: Lattice): Size {
  return { rows: y.count, cols: x.count };
}

export function boxOf({ x, y }: Lattice): Box {
  return [x.start, y.start, x.pitch * x.count, y.pitch * y.count];
}

export function latticeIn([x, y, width, height]: Box, rows: number, cols: number): Lattice {
  return {
    x: { start: x, pitch: width / cols, count: cols },
    y: { start: y, pitch: height / rows, count: rows },
  };
}

export function cellBoxes({ x, y }: Lattice): Box[] {
  return range(x.count * y.count).map((cell) => [
    x.start + (cell % x.count) * x.pitch,
    y.start + Math.floor(cell / x.count) * y.pitch,
    x.pitch,
    y.pitch,
  ]);
}

/** Adds `lines` rows or columns on one side, or with a negative number takes them away. */
export function extend(lattice: Lattice, { direction, outward }: Side, lines: number): Lattice {
  const { start, pitch, count } = lattice[direction];
  const moved = outward < 0 ? start - lines * pitch : start;
  return { ...lattice, [direction]: { start: moved, pitch, count: count + lines } };
}

/** The row or column that is `steps` outside a side. At 0 it is the lattice's own last. */
export function lineAt(lattice: Lattice, { direction, outward }: Side, steps: number): Lattice {
  const { start, pitch, count } = lattice[direction];
  const index = outward < 0 ? -steps : count - 1 + steps;
  return { ...lattice, [direction]: { start: start + index * pitch, pitch, count: 1 } };
}

/** The cells along one side. */
export function cellsAlong(lattice: Lattice, { direction, outward }: Side): number[] {
  const { rows, cols } = sizeOf(lattice);
  const line = outward < 0 ? 0 : lattice[direction].count - 1;
  return direction === 'x'
    ? range(rows).map((row) => row * cols + line)
    : range(cols).map((col) => line * cols + col);
}

export function scale({ x, y }: Lattice, factor: number): Lattice {
  const scaled = ({ start, pitch, count }: Axis): Axis => ({
    start: start * factor,
    pitch: pitch * factor,
    count,
  });
  return { x: scaled(x), y: scaled(y) };
}

/** Whether the picture holds the lattice, but for a sliver. */
export function fitsIn({ x, y }: Lattice, size: { width: number; height: number }): boolean {
  const fits = (axis: Axis, length: number): boolean =>
    axis.start > -0.25 * axis.pitch && endOf(axis) < length + 0.25 * axis.pitch;
  return fits(x, size.width) && fits(y, size.height);
}
