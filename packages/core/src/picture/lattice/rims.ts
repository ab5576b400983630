import { range } from '../../base/grid';
import { shareOf } from '../numbers';
import type { Box } from '../types';
import { band, meanEdge, type Edges } from './edges';
import { ACROSS, endOf, type Lattice, type Side } from './lattice';

const CLEAR_RIM = 0.45;
export const FAINT_RIM = 0.2;

/** Whether the picture ends at this side, or an edge runs along it, at most `padding` cells out. */
export function hasRim(
  edges: Edges,
  lattice: Lattice,
  { direction, outward }: Side,
  strength = CLEAR_RIM,
  padding = 0,
): boolean {
  const axis = lattice[direction];
  const { start, pitch, count } = lattice[ACROSS[direction]];
  const half = (padding * axis.pitch) / 2;
  const at = outward < 0 ? axis.start - half : endOf(axis) + half;
  const reach = padding ? half : Math.max(2, 0.15 * axis.pitch);
  const length = direction === 'x' ? edges.width : edges.height;
  if (at < reach || at > length - reach) return true;
  const isEdged = (cell: number): boolean => {
    const near = start + (cell + 0.3) * pitch;
    const across = band(edges, direction, near, near + 0.4 * pitch);
    return 2 * reach * meanEdge(across, at - reach, at + reach) > strength;
  };
  return shareOf(range(count), isEdged) > 0.9;
}

/** Whether edges, however faint, lie between the cells of a line and not inside them. */
export function isRuled(edges: Edges, line: Lattice, { direction }: Side): boolean {
  const { start, pitch, count } = line[ACROSS[direction]];
  const near = line[direction].start + 0.2 * line[direction].pitch;
  const along = band(edges, ACROSS[direction], near, near + 0.6 * line[direction].pitch);
  const reach = Math.max(1.5, 0.08 * pitch);
  const isLine = (index: number): boolean => {
    const at = start + (index + 1) * pitch;
    return (
      meanEdge(along, at - reach, at + reach) >
      0.04 / reach + 2 * meanEdge(along, at - 0.7 * pitch, at - 0.3 * pitch)
    );
  };
  return shareOf(range(count - 1), isLine) > 0.6;
}

export function busyness(edges: Edges, [x, y, width, height]: Box): number {
  return (
    meanEdge(band(edges, 'x', y, y + height), x, x + width) +
    meanEdge(band(edges, 'y', x, x + width), y, y + height)
  );
}
