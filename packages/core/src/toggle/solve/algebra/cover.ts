import type { Pace } from '../../../base/pace';
import { touchersOf, type Equations } from './equations';
import { remembered } from './remembered';
import type { Vector } from './vector';

/** The presses that touch each cell, and the cells with the fewest of them first. */
const planOf = /* @__PURE__ */ remembered((equations: Equations) => {
  const touchers = touchersOf(equations);
  const countOf = (cell: number): number => touchers.starts[cell + 1] - touchers.starts[cell];
  const order = Int32Array.from(equations.states, (_, cell) => cell);
  return { touchers, order: order.sort((one, other) => countOf(one) - countOf(other)) };
});

/**
 * Presses that clear `errors`, `length` at most. Some press must touch the first wrong cell, so it
 * tries each of those, and turns back where the rest are too few to bring all cells round. After
 * the first press that it gives, the search for the rest is a part of this one: hints rest on that.
 */
export function cover(
  equations: Equations,
  errors: Vector,
  length: number,
  pace: Pace,
): number[] | undefined {
  const { modulus, starts, targets, amounts, widest } = equations;
  const { touchers, order } = planOf(equations, pace);
  const wrong = Int32Array.from(errors);
  // As in `countingFloor`: a press brings a cell one state nearer or, with amounts, all the way.
  const distanceOf = (error: number): number => error && (amounts ? 1 : modulus - error);
  let distance = wrong.reduce((sum, error) => sum + distanceOf(error), 0);
  const add = (press: number, sign: number): void => {
    for (let at = starts[press]; at < starts[press + 1]; at++) {
      const before = wrong[targets[at]];
      const after = (before + modulus + sign * (amounts ? amounts[at] : 1)) % modulus;
      wrong[targets[at]] = after;
      distance += distanceOf(after) - distanceOf(before);
    }
  };
  const visit = (left: number): number[] | undefined => {
    if (!distance) return [];
    if (distance > left * widest) return undefined;
    let skipped = 0;
    while (!wrong[order[skipped]]) skipped++;
    const [from, to] = [touchers.starts[order[skipped]], touchers.starts[order[skipped] + 1]];
    pace(skipped + (to - from) * (4 + 4 * widest));
    for (let at = from; at < to; at++) {
      const press = touchers.targets[at];
      add(press, 1);
      const rest = visit(left - 1);
      if (rest) return [press, ...rest];
      add(press, -1);
    }
    return undefined;
  };
  return visit(length);
}
