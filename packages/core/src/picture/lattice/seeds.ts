import { range } from '../../base/grid';
import { band, meanEdge, type Band, type Edges } from './edges';
import type { Axis, Lattice } from './lattice';

/** A window's edges are measured at this many places, whatever its size. */
const SAMPLES = 96;
const MIN_LAG = 9;
const MAX_LAG = 38;
/** How much longer than broad a roughly square cell may be. */
export const MAX_ASPECT = 1.4;
/** Keys and the cells of a table may be wider yet. */
export const MAX_WIDTH = 2.15;

/** A few cells that may be part of a board. */
export interface Seed {
  readonly lattice: Lattice;
  readonly strength: number;
}

interface Period {
  readonly axis: Axis;
  readonly strength: number;
}

/** For each size of window, the windows in which edges repeat both ways, the clearest first. */
export function findSeeds(edges: Edges, onlySmall: boolean): Seed[][] {
  const { width, height } = edges;
  const bySize: Seed[][] = [];
  for (let scale = 1; scale * MIN_LAG * 2.5 < Math.min(width, height); scale *= 2) {
    const [wide, high] = [Math.min(width, scale * SAMPLES), Math.min(height, scale * SAMPLES)];
    const seeds: Seed[] = [];
    for (const top of windowStarts(height, high)) {
      for (const left of windowStarts(width, wide)) {
        const across = periodsIn(band(edges, 'x', top, top + high), left, wide, scale);
        if (!across.length) continue;
        const down = periodsIn(band(edges, 'y', left, left + wide), top, high, scale);
        seeds.push(...pair(across, down));
      }
    }
    bySize.push(seeds.sort(byStrength));
    if (onlySmall) break;
  }
  return bySize;
}

function windowStarts(length: number, window: number): number[] {
  const steps = Math.ceil((2 * (length - window)) / window);
  return range(steps + 1).map((step) => (step * (length - window)) / Math.max(1, steps));
}

function pair(across: readonly Period[], down: readonly Period[]): Seed[] {
  // Two square cells repeat as one wide cell does, but no better than one of them.
  const isPair = ({ axis, strength }: Period): boolean =>
    across.some(
      (half) =>
        Math.abs((2 * half.axis.pitch) / axis.pitch - 1) < 0.05 && half.strength > 0.7 * strength,
    );
  const seeds: Seed[] = [];
  for (const x of across) {
    for (const y of down) {
      const aspect = Math.max(x.axis.pitch / y.axis.pitch, y.axis.pitch / x.axis.pitch);
      const isWide = x.axis.pitch > y.axis.pitch && aspect <= MAX_WIDTH && !isPair(x);
      if (aspect > MAX_ASPECT && !isWide) continue;
      const strength = Math.sqrt(x.strength * y.strength) / Math.min(aspect, MAX_ASPECT) ** 3;
      seeds.push({ lattice: { x: x.axis, y: y.axis }, strength });
    }
  }
  return seeds.sort(byStrength).slice(0, 2);
}

/** The peaks of the edges' correlation with themselves. */
function periodsIn(edges: Band, start: number, length: number, scale: number): Period[] {
  const count = Math.floor(length / scale);
  const profile = new Float32Array(count);
  for (let index = 0; index < count; index++) {
    const at = start + (index + 0.5) * scale;
    profile[index] =
      meanEdge(edges, at - scale, at + scale) - meanEdge(edges, at - 5 * scale, at + 5 * scale);
  }
  const covariance = (lag: number): number => {
    let total = 0;
    for (let index = lag; index < count; index++) total += profile[index] * profile[index - lag];
    return total / (count - lag / 2);
  };
  const variance = covariance(0);
  if (variance < 1e-6) return [];
  const periods: Period[] = [];
  let before = covariance(MIN_LAG - 1);
  let here = covariance(MIN_LAG);
  for (let lag = MIN_LAG; lag <= Math.min(MAX_LAG, count / 2); lag++) {
    const after = covariance(lag + 1);
    if (here > before && here >= after && here > 0.15 * variance) {
      const pitch = scale * (lag + (after - before) / (2 * (2 * here - before - after)));
      const cells = Math.max(2, Math.floor(length / pitch));
      const axis = { start: start + (length - cells * pitch) / 2, pitch, count: cells };
      periods.push({ axis, strength: (here / variance) ** 2 * here ** 0.25 });
    }
    before = here;
    here = after;
  }
  return periods.sort(byStrength).slice(0, 3);
}

function byStrength(first: { strength: number }, second: { strength: number }): number {
  return second.strength - first.strength;
}
