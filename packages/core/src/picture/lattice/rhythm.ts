import { modulo, range } from '../../base/grid';
import { dot, most } from '../numbers';
import { band, meanEdge, type Band, type Edges } from './edges';
import { ACROSS, endOf, type Axis, type Direction, type Lattice } from './lattice';

/** The places in a cell at which edges are measured. */
export const PLACES = 24;

/** What the cells along an axis have in common. */
export interface Rhythm {
  /** The edges of the mean cell, less their mean. */
  readonly pattern: Float32Array;
  /** The variance that different cells share. */
  readonly shared: number;
  /** The variance of a single cell. */
  readonly total: number;
}

export function bandOf(edges: Edges, lattice: Lattice, direction: Direction): Band {
  const across = lattice[ACROSS[direction]];
  return band(edges, direction, across.start, endOf(across));
}

const cell = new Float32Array(PLACES);

export function rhythmOf(edges: Band, { start, pitch, count }: Axis): Rhythm {
  const step = pitch / PLACES;
  const reach = Math.max(step, 1);
  const pattern = new Float32Array(PLACES);
  let squares = 0;
  for (let index = 0; index < count; index++) {
    let level = 0;
    for (let place = 0; place < PLACES; place++) {
      const at = start + index * pitch + place * step;
      cell[place] = meanEdge(edges, at - reach, at + reach);
      level += cell[place] / PLACES;
    }
    for (let place = 0; place < PLACES; place++) {
      const value = cell[place] - level;
      pattern[place] += value / count;
      squares += value * value;
    }
  }
  const total = squares / count / PLACES;
  // Without each cell's match with itself, which one strong edge would turn into a rhythm.
  const shared = ((dot(pattern, pattern) / PLACES) * count - total) / Math.max(1, count - 1);
  return { pattern, shared: Math.max(0, shared), total };
}

/** The pitch at which the cells agree best, moving each end by at most `slack` cells. */
export function tunePitch(edges: Band, axis: Axis, slack: number): Axis {
  const stretch = (from: Axis, cells: number): Axis => ({
    start: from.start - cells * from.pitch,
    pitch: from.pitch * (1 + (2 * cells) / from.count),
    count: from.count,
  });
  const best = (from: Axis, step: number, steps: readonly number[]): Axis =>
    most(
      steps.map((times) => stretch(from, times * step)),
      (tried) => rhythmOf(edges, tried).shared,
    );
  const rough = best(axis, slack / 3, [0, -1, 1, -2, 2, -3, 3]);
  return best(best(rough, slack / 8, [0, -1, 1]), slack / 20, [0, -1, 1]);
}

/**
 * Moves the axis, by at most `slack` cells, to where its pattern is its own mirror image. That is
 * so at the middle of a cell and at the middle of a line or gap.
 */
export function centre(edges: Band, axis: Axis, slack: number): Axis {
  const { pattern } = rhythmOf(edges, axis);
  const at = (place: number): number => pattern[modulo(place, PLACES)];
  const soft = pattern.map((_, place) => at(place - 1) + 2 * at(place) + at(place + 1));
  const symmetry = (twice: number): number =>
    dot(
      soft,
      soft.map((_, place) => soft[modulo(twice - place, PLACES)]),
    );
  const reach = Math.round(2 * slack * PLACES);
  const shifts = range(2 * reach + 1).map((index) => (index % 2 ? (index + 1) / 2 : -index / 2));
  return { ...axis, start: axis.start + (most(shifts, symmetry) * axis.pitch) / (2 * PLACES) };
}

/** How nearly the pattern comes `times` over within one cell, up to 1. */
export function repeats({ pattern }: Rhythm, times: number): number {
  const shifted = pattern.map((_, place) => pattern[(place + PLACES / times) % PLACES]);
  return dot(pattern, shifted) / (dot(pattern, pattern) || 1);
}

/** Fits the lattice to the edges, moving no side by much more than `slack` cells. */
export function snap(edges: Edges, lattice: Lattice, slack: number): Lattice {
  const fit = (direction: Direction): Axis => {
    const along = bandOf(edges, lattice, direction);
    const axis = lattice[direction];
    return axis.count < 2 ? axis : centre(along, tunePitch(along, axis, slack), slack);
  };
  return square(edges, { x: fit('x'), y: fit('y') }, slack);
}

/** Most cells are square, and the longer side of a board tells their size better. */
function square(edges: Edges, lattice: Lattice, slack: number): Lattice {
  const short = lattice.x.count < lattice.y.count ? 'x' : 'y';
  const axis = lattice[short];
  const { pitch } = lattice[ACROSS[short]];
  const growth = (pitch - axis.pitch) * axis.count;
  if (axis.count < 2 || Math.abs(growth) > slack * pitch) return lattice;
  const along = bandOf(edges, lattice, short);
  const squared = centre(along, { start: axis.start - growth / 2, pitch, count: axis.count }, 0.05);
  const isAsGood = rhythmOf(along, squared).shared > 0.9 * rhythmOf(along, axis).shared;
  return isAsGood ? { ...lattice, [short]: squared } : lattice;
}
