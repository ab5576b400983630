import { range, type Size } from '../../base/grid';
import { MAX_SIDE } from '../input';
import type { Box } from '../types';
import type { Edges } from './edges';
import { weigh, type Candidate } from './find';
import { latticeIn, type Direction, type Lattice } from './lattice';
import { bandOf, repeats, rhythmOf, snap, tunePitch } from './rhythm';

const MIN_PITCH = 8;
const COUNTS_TRIED = 4;
const MAX_CANDIDATES = 4;
/** How far, in cells, a side of the given box may be out. */
const SLACK = 0.24;

type Counts = { readonly [Name in keyof Size]?: number | undefined };

/** The grids that fill a given box, the weightiest first. */
export function fitLattices(edges: Edges, box: Box, { rows, cols }: Counts): Candidate[] {
  const whole = latticeIn(box, 1, 1);
  const rowCounts = rows ? [rows] : likelyCounts(edges, whole, 'y');
  const colCounts = cols ? [cols] : likelyCounts(edges, whole, 'x');
  const given = rowCounts.flatMap((down) =>
    colCounts.map((across) => latticeIn(box, down, across)),
  );
  const candidates = given.map((rough) => {
    const lattice = snap(edges, rough, SLACK);
    return { lattice, weight: weigh(edges, lattice) };
  });
  return candidates.sort((first, second) => second.weight - first.weight).slice(0, MAX_CANDIDATES);
}

function likelyCounts(edges: Edges, whole: Lattice, direction: Direction): number[] {
  const along = bandOf(edges, whole, direction);
  const { start, pitch: length } = whole[direction];
  const limit = Math.min(MAX_SIDE, Math.floor(length / MIN_PITCH));
  const scored = range(limit - 1).map((index) => {
    const count = index + 2;
    const rhythm = rhythmOf(
      along,
      tunePitch(along, { start, pitch: length / count, count }, SLACK),
    );
    const isMultiple = [2, 3].some((times) => repeats(rhythm, times) > 0.7);
    return { count, score: (rhythm.shared ** 2 / (rhythm.total || 1)) * (isMultiple ? 0.1 : 1) };
  });
  scored.sort((first, second) => second.score - first.score);
  return scored.slice(0, COUNTS_TRIED).map(({ count }) => count);
}
