import { range } from '../base/grid';
import { cellBoxes, DIRECTIONS, endOf, type Direction, type Lattice } from './lattice/lattice';
import { distance, inner, lookAt, type Look } from './looks';
import { mean, median } from './numbers';
import { clamp, type Pixels } from './pixels';

/** Light that changes by less than this share across a board is even. */
const EVEN = 0.02;
/** Cells that differ by more than this share, for each cell between them, are of two kinds. */
const MAX_STEP = 0.07;
const MIN_PAIRS = 8;

/** The same pixels, to be looked at as if the light fell evenly on this grid. */
export function evenlyLit(pixels: Pixels, lattice: Lattice): Pixels {
  const looks = cellBoxes(lattice).map((box) => lookAt(pixels, inner(box, 0.8), 3));
  const [across, down] = DIRECTIONS.map((direction) => fadeOf(looks, lattice, direction));
  if (!across && !down) return pixels;
  return { ...pixels, gain: (x, y) => Math.exp(-(across?.(x) ?? 0) - (down?.(y) ?? 0)) };
}

/**
 * The log of the light along one direction, from pairs of cells that are alike but for their
 * brightness. They are two cells apart, as on a chequered board.
 */
function fadeOf(
  looks: readonly Look[],
  lattice: Lattice,
  direction: Direction,
): ((place: number) => number) | undefined {
  const axis = lattice[direction];
  const cols = lattice.x.count;
  const apart = axis.count > 5 ? 2 : 1;
  const pairs = range(looks.length).flatMap((cell) => {
    const line = direction === 'x' ? cell % cols : Math.floor(cell / cols);
    if (line + apart >= axis.count) return [];
    const [near, far] = [looks[cell], looks[cell + apart * (direction === 'x' ? 1 : cols)]];
    const ratio = (mean(far) + 1) / (mean(near) + 1);
    const slope = Math.log(ratio) / apart;
    const relit = near.map((value) => value * ratio);
    const isAlike = Math.abs(slope) < MAX_STEP && distance(relit, far) < 2 + 0.04 * mean(far);
    const at = line + (apart + 1 - axis.count) / 2;
    return isAlike && mean(far) > 25 ? { slope, at } : [];
  });
  if (pairs.length < 3) return undefined;
  // A lens darkens both ends, so each half has a slope of its own.
  const halves = [pairs.filter(({ at }) => at < 0), pairs.filter(({ at }) => at > 0)];
  const isBent = halves.every(({ length }) => length >= MIN_PAIRS);
  const [first, last] = (isBent ? halves : [pairs, pairs]).map((half) => ({
    slope: median(half.map(({ slope }) => slope)),
    at: mean(half.map(({ at }) => at)),
  }));
  if (Math.max(Math.abs(first.slope), Math.abs(last.slope)) * axis.count < EVEN) return undefined;
  const bend = isBent ? (last.slope - first.slope) / (last.at - first.at) : 0;
  const middle = (axis.start + endOf(axis)) / 2;
  return (place) => {
    const at = clamp((place - middle) / axis.pitch, -axis.count / 2 - 2, axis.count / 2 + 2);
    return (first.slope - bend * first.at) * at + (bend * at * at) / 2;
  };
}
