import { both, inTime, paceFor } from '../../base/pace';
import { floorOf, shorten, shortestOf } from '../solve/algebra/shorten';
import { allRoutes, type Model } from '../solve/linear/model';
import { tryShortOnes } from '../solve/linear/short';
import { MAX_STATES } from '../rules/options';
import { total } from '../solve/algebra/vector';
import type { Walker } from './walker';

const MAX_STEPS = 80_000_000;
/** Apart from those, so that they deal all that they ever did. */
const MAX_SHORT_STEPS = 200_000_000;

/**
 * For rules with too many rivals to keep: takes presses back at random, has the solver measure the
 * board, and corrects their number. It stops at the first board that it cannot measure, so a
 * stronger solver would deal the same one.
 */
export function guess(model: Model, walker: Walker): number[] | undefined {
  const { puzzle, random, par } = walker;
  const { modulus, periods, pressCount } = model.equations;
  const pace = both(walker.overall, paceFor(MAX_STEPS));
  const short = both(walker.overall, paceFor(MAX_SHORT_STEPS));
  // Past half of all presses, more make a board no harder.
  const half = Math.floor((total(periods) - pressCount) / 2);
  return inTime(() => {
    for (let count = par; ;) {
      pace(Math.max(200 * pressCount * Math.min(modulus, MAX_STATES), count));
      const cells = walker.wander(count, periods);
      if (!cells) continue;
      const routes = allRoutes(model, { ...puzzle, cells });
      tryShortOnes(model, { ...puzzle, cells }, routes, short);
      shorten(model, routes, pace, true);
      const { length } = shortestOf(routes);
      if (length > floorOf(routes)) return undefined;
      if (length === par && walker.accepts(cells)) return cells;
      // Lit-only is only known to allow the presses that were taken back, so those must be the par.
      if (puzzle.litOnly) continue;
      if (length < par) walker.highest = Math.max(walker.highest, length);
      count = Math.max(1, Math.min(count + par - length, half + random.below(2)));
    }
  });
}
