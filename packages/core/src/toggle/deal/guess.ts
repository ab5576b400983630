import { inTime, paceFor } from '../solver/pace';
import { allRoutes, floorOf, shorten, shortestOf } from '../solver/shorten';
import type { System } from '../solver/system';
import type { Walker } from './walker';

const MAX_STEPS = 100_000_000;

/**
 * For rules with too many rivals to keep: takes back `par` presses at random, and has the solver
 * check. A board is passed over only once it is shown to be shorter, so a stronger solver would
 * deal the same one.
 */
export function guess(system: System, walker: Walker): number[] | undefined {
  const { puzzle, par } = walker;
  const pace = paceFor(MAX_STEPS);
  return inTime(() => {
    for (;;) {
      pace(200 * system.graph.size * puzzle.states);
      const cells = walker.wander();
      if (!cells) continue;
      const routes = allRoutes(system, { ...puzzle, cells });
      shorten(system, routes, pace, true);
      const { length } = shortestOf(routes);
      const isProven = length <= floorOf(routes);
      if (isProven && length === par) return cells;
      if (length >= par) return undefined;
      if (isProven) walker.highest = Math.max(walker.highest, length);
    }
  });
}
