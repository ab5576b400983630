import type { Around } from '../cells';

/** In place of a chance: an unknown cell that touches no number. */
export const OUTSIDE = -1;

/** What revealing a cell may bring, judged roughly from the chances of its neighbours. */
export interface Prospect {
  /** Its neighbours that are in doubt: those that touch a number, and those that touch none. */
  readonly watched: number;
  readonly beyond: number;
  /** The chance that it shows the lowest number that it can. */
  readonly clears: number;
  /** The chance that it shows its lowest or its highest, either of which decides other cells. */
  readonly decides: number;
}

export const NOISE = 1e-9;

/** `density` is the chance of a mine in each cell that `chances` marks as `OUTSIDE`. */
export function prospectOf(
  cell: number,
  around: Around,
  chances: Float64Array,
  density: number,
): Prospect {
  let watched = 0;
  let beyond = 0;
  let allClear = 1;
  let allMined = 1;
  // Once the cell proves safe, its own share of a mine most often falls to its neighbours.
  let expected = chances[cell];
  for (const step of around(cell)) {
    const chance = chances[cell + step];
    if (chance === OUTSIDE && isInDoubt(density)) {
      beyond++;
      allClear *= 1 - density;
      allMined *= density;
    } else if (isInDoubt(chance)) {
      watched++;
      expected += chance;
    }
  }
  const fraction = watched ? expected - Math.floor(expected + NOISE) : 0;
  if (fraction >= NOISE) {
    const clears = allClear * (1 - fraction);
    return { watched, beyond, clears, decides: clears + allMined * fraction };
  }
  // A whole number of mines expected is most often a number known beforehand.
  if (!beyond) return { watched, beyond, clears: 0, decides: 0 };
  return { watched, beyond, clears: allClear, decides: allClear + allMined };
}

export function isInDoubt(chance: number): boolean {
  return chance > 0 && chance < 1;
}
