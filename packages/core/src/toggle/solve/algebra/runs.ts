import { both, inTime, paceFor, type Pace } from '../../../base/pace';
import { quietSetsOf } from './quiet';
import { FEW_SETS, searchPart, shortestOf, type Route } from './shorten';
import type { System } from './system';
import { pick, total, vectorFor, type Vector } from './vector';
import { walkThrough } from './walkthrough';

const MAX_STEPS = 20_000_000;

/** Where order is free, each press that is made at all takes one run. */
function runsIn(presses: Vector): number {
  let runs = 0;
  for (let at = 0; at < presses.length; at++) runs += Number(presses[at] > 0);
  return runs;
}

const isNeater = (one: Vector, other: Vector): boolean =>
  (total(one) - total(other) || runsIn(one) - runsIn(other)) < 0;

/**
 * Among the solutions that are as short as the shortest route, which is proven, the one with the
 * fewest runs. Parts with too many solutions stay as they are.
 */
export function withFewestRuns(
  system: System,
  routes: Route[],
  pace: Pace,
): Pick<Route, 'presses' | 'length'> {
  const shortest = shortestOf(routes);
  // With two states no press is made twice.
  if (system.equations.modulus === 2) return shortest;
  const within = both(pace, paceFor(MAX_STEPS));
  let neatest = shortest.presses;
  inTime(() => {
    for (const route of routes.filter(({ floor }) => floor <= shortest.length)) {
      const presses = route.presses.slice();
      for (const part of system.quietPlaces.length ? quietSetsOf(system, within).parts : []) {
        if (part.setCount > FEW_SETS) continue;
        const start = pick(presses, part.presses);
        let kept = start;
        const best = {
          length: total(start) + 1,
          take(other: Vector): void {
            within(4 * other.length);
            if (isNeater(other, kept)) kept = other;
            best.length = total(kept) + 1;
          },
        };
        searchPart(part, start, best, within);
        part.presses.forEach((press, at) => (presses[press] = kept[at]));
      }
      if (isNeater(presses, neatest)) neatest = presses;
    }
  });
  return { presses: neatest, length: shortest.length };
}

/**
 * Where each press can be made backwards too: the shortest solution that ends as `route` does, in
 * the fewest runs, as a count for each press and then for each backwards. It goes through all
 * solutions, and gives `undefined` where they are too many.
 */
export function shortestBothWays(system: System, route: Route, pace: Pace): Vector | undefined {
  const { parts, complete } = quietSetsOf(system, pace);
  if (!complete || parts.some(({ setCount }) => setCount > FEW_SETS)) return undefined;
  const { modulus, periods } = system.equations;
  const folded = (counts: Vector, periods: Vector): Vector => {
    const moves = vectorFor(modulus, 2 * counts.length);
    counts.forEach((count, at) => {
      if (2 * count <= periods[at]) moves[at] = count;
      else moves[counts.length + at] = periods[at] - count;
    });
    return moves;
  };
  const presses = route.presses.slice();
  for (const part of parts) {
    let neatest: Vector | undefined;
    const take = (other: Vector): void => {
      const moves = folded(other, part.periods);
      pace(100 + 4 * moves.length);
      if (neatest && !isNeater(moves, neatest)) return;
      neatest = moves;
      part.presses.forEach((press, at) => (presses[press] = other[at]));
    };
    walkThrough(part, pick(presses, part.presses), { length: Infinity, take }, pace);
  }
  return folded(presses, periods);
}
