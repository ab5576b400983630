import { inTime, paceFor } from '../solver/pace';
import { allRoutes, floorOf, shorten, shortestOf } from '../solver/shorten';
import type { System } from '../solver/system';
import type { Walker } from './walker';

const MAX_STEPS = 80_000_000;

/**
 * For rules with too many rivals to keep: takes presses back at random, has the solver measure the
 * board, and corrects their number. It stops at the first board that it cannot measure, so a
 * stronger solver would deal the same one.
 */
export function guess(system: System, walker: Walker): number[] | undefined {
  const { puzzle, random, par } = walker;
  const { states } = puzzle;
  const pace = paceFor(MAX_STEPS);
  // Past half of all presses, more make a board no harder.
  const half = Math.floor((walker.useful.length * (states - 1)) / 2);
  return inTime(() => {
    for (let count = par; ;) {
      pace(200 * system.graph.size * states);
      const cells = walker.wander(count);
      if (!cells) continue;
      const routes = allRoutes(system, { ...puzzle, cells });
      shorten(system, routes, pace, true);
      const { length } = shortestOf(routes);
      if (length > floorOf(routes)) return undefined;
      if (length === par) return cells;
      // Lit-only is only known to allow the presses that were taken back, so those must be the par.
      if (puzzle.litOnly) continue;
      if (length < par) walker.highest = Math.max(walker.highest, length);
      count = Math.max(1, Math.min(count + par - length, half + random.below(2)));
    }
  });
}
