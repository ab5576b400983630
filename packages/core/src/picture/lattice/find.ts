import { MAX_SIDE } from '../input';
import { evenlyLit } from '../light';
import type { Pixels } from '../pixels';
import type { Edges } from './edges';
import { grow } from './grow';
import { join } from './join';
import { DIRECTIONS, endOf, type Axis, type Lattice } from './lattice';
import { settleOutline } from './outline';
import { phaseChooser } from './phase';
import { bandOf, repeats, rhythmOf, snap } from './rhythm';
import { findSeeds, MAX_WIDTH } from './seeds';

/** Of each size of window. */
const SEEDS_GROWN = 10;
const MAX_CANDIDATES = 6;
const MIN_PITCH = 7;
/** A weaker rhythm is the grain of a photo or of JPEG. */
const MIN_SHARED = 1e-5;

export interface Candidate {
  readonly lattice: Lattice;
  /** Grows with the length of its lines, and with how regular they are. */
  readonly weight: number;
}

/** The grids in a picture, the weightiest first. With `onlySmall`, cells past 38 px are missed. */
export function findLattices(pixels: Pixels, edges: Edges, onlySmall: boolean): Candidate[] {
  const grown: Lattice[] = [];
  const tried: Lattice[] = [];
  for (const seeds of findSeeds(edges, onlySmall)) {
    let left = SEEDS_GROWN;
    for (const { lattice: seed } of seeds) {
      if (tried.some((other) => covers(other, seed))) continue;
      const lattice = grow(edges, snap(edges, seed, 0.25));
      tried.push(seed, lattice);
      const finest = subdivide(edges, lattice);
      grown.push(finest, ...halveRows(edges, finest));
      if (--left === 0) break;
    }
  }
  const choosePhase = phaseChooser(pixels, edges);
  const phased = weightiest(edges, grown, 2 * MAX_CANDIDATES)
    .flatMap(({ lattice }) => choosePhase(lattice))
    .map((lattice) => grow(edges, lattice));
  // Where its lines fade, a board comes in pieces.
  const pieces = weightiest(edges, phased, MAX_CANDIDATES).map(({ lattice }) => lattice);
  const joined = pieces.slice(1).reduce((whole, piece) => join(whole, piece) ?? whole, pieces[0]);
  if (joined !== pieces[0]) pieces.push(snap(edges, joined, 0.2));
  return weightiest(edges, pieces, MAX_CANDIDATES)
    .map(({ lattice, weight }) => ({
      lattice: settleOutline(evenlyLit(pixels, lattice), edges, lattice),
      weight,
    }))
    .filter(({ lattice }) => lattice.x.count > 2 && lattice.y.count > 2);
}

/** Whether `seed` has the pitch of `lattice`, and its middle lies there. */
function covers(lattice: Lattice, seed: Lattice): boolean {
  return DIRECTIONS.every((direction) => {
    const [axis, part] = [lattice[direction], seed[direction]];
    const middle = (part.start + endOf(part)) / 2;
    const hasPitch = Math.abs(part.pitch / axis.pitch - 1) < 0.04;
    return hasPitch && middle > axis.start && middle < endOf(axis);
  });
}

/** What repeats at a pitch also repeats at twice and three times that pitch. */
function subdivide(edges: Edges, lattice: Lattice): Lattice {
  const rhythms = DIRECTIONS.map((way) => rhythmOf(bandOf(edges, lattice, way), lattice[way]));
  const times = [3, 2].find((parts) => rhythms.every((rhythm) => repeats(rhythm, parts) > 0.7));
  if (!times || Math.min(lattice.x.pitch, lattice.y.pitch) < times * MIN_PITCH) return lattice;
  const split = ({ start, pitch, count }: Axis): Axis => ({
    start,
    pitch: pitch / times,
    count: count * times,
  });
  const finer = snap(edges, { x: split(lattice.x), y: split(lattice.y) }, 0.25);
  return subdivide(edges, grow(edges, finer));
}

/** Two rows of wide cells repeat as one row of square cells does. */
function halveRows(edges: Edges, lattice: Lattice): Lattice[] {
  const { x, y } = lattice;
  const isNarrow = 2 * x.pitch < MAX_WIDTH * y.pitch && y.pitch > 2 * MIN_PITCH;
  if (!isNarrow || repeats(rhythmOf(bandOf(edges, lattice, 'y'), y), 2) < 0.7) return [];
  const halved = { x, y: { ...y, pitch: y.pitch / 2, count: Math.min(MAX_SIDE, 2 * y.count) } };
  return [grow(edges, snap(edges, halved, 0.25))];
}

function weightiest(edges: Edges, lattices: readonly Lattice[], limit: number): Candidate[] {
  const sorted = lattices
    .map((lattice) => ({ lattice, weight: weigh(edges, lattice) }))
    .sort((first, second) => second.weight - first.weight);
  const kept: Candidate[] = [];
  for (const candidate of sorted) {
    if (kept.length === limit || candidate.weight <= 0.02 * sorted[0].weight) break;
    if (!kept.some(({ lattice }) => isSame(lattice, candidate.lattice))) kept.push(candidate);
  }
  return kept;
}

function isSame(first: Lattice, second: Lattice): boolean {
  return DIRECTIONS.every((direction) => {
    const [one, other] = [first[direction], second[direction]];
    const shift = Math.abs(one.start - other.start) + Math.abs(endOf(one) - endOf(other));
    return one.count === other.count && shift < 0.3 * one.pitch;
  });
}

export function weigh(edges: Edges, lattice: Lattice): number {
  const { x, y } = lattice;
  const squareness = Math.min(x.pitch / y.pitch, y.pitch / x.pitch);
  const isUsual = squareness > 0.7 || (x.pitch > y.pitch && squareness > 1 / MAX_WIDTH);
  let weight = isUsual ? Math.max(0.85, squareness) ** 2 : squareness ** 6;
  for (const direction of DIRECTIONS) {
    const axis = lattice[direction];
    const rhythm = rhythmOf(bandOf(edges, lattice, direction), axis);
    const { shared, total } = rhythm;
    if (shared < MIN_SHARED) return 0;
    // Each of its cells may be two.
    if (repeats(rhythm, 2) > 0.7) weight /= 4;
    weight *= shared ** 0.25 * (shared / (total || 1)) * axis.pitch * (axis.count - 1);
  }
  return weight;
}
