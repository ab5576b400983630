import { range } from '../../../base/grid';
import { addMultiple, pick, vectorFor, type Vector } from '../algebra/vector';
import { UNHURRIED } from '../../../base/pace';
import { quietSetsOf } from '../algebra/quiet';
import { quietSet } from '../algebra/system';
import { remembered } from '../algebra/remembered';
import type { Model } from '../linear/model';
import { windowSolver, windowsOf } from '../algebra/windows';
import type { Plan } from './walk';

const MAX_SETS = 512;
const MAX_SET_CELLS = 200_000;
const WINDOW_PLANS = 16;
const MAX_WINDOW_SIZE = 10_000;

/**
 * All quiet press sets if they are few, or else those that the first generators span. Adding these
 * to `findPresses` gives every solution that is lowest on the `pinned` cells.
 */
export const fewQuietSets = /* @__PURE__ */ remembered((model: Model) => {
  const { modulus, periods, pressCount: size } = model.equations;
  const sets = [vectorFor(modulus, size)];
  const firstLeftOut = model.quietPlaces.findIndex((at) => {
    const count = sets.length * model.echelon.order(at);
    if (count > MAX_SETS || count * size > MAX_SET_CELLS) return true;
    const generator = quietSet(model, at);
    for (let index = 0; sets.length < count; index++)
      sets.push(sum(sets[index], generator, periods));
    return false;
  });
  const complete = firstLeftOut < 0;
  const { free } = model.chase;
  const leftOut = complete ? [] : model.quietPlaces.slice(firstLeftOut);
  return { sets, complete, pinned: new Set(leftOut.map((at) => free[at])) };
});

function sum(one: Vector, other: Vector, periods: Vector): Vector {
  const result = one.slice();
  addMultiple(result, other, 1, periods);
  return result;
}

/**
 * The plans worth walking, from the solution that `findPresses` gave: all if they are few, or else
 * those that are lowest on some fixed cells. Detours keep off these, so a plan stays on the list.
 */
export function plansFrom(model: Model, first: Vector): Plan[] {
  const { sets, complete, pinned } = fewQuietSets(model, UNHURRIED);
  const plans = sets.map((set) => ({ presses: sum(first, set, model.equations.periods), pinned }));
  return complete || first.length > MAX_WINDOW_SIZE
    ? plans
    : [...plans, ...windowPlans(model, first)];
}

function windowPlans(model: Model, first: Vector): Plan[] {
  const { parts, complete } = quietSetsOf(model, UNHURRIED);
  const plans = range(WINDOW_PLANS).map(() => ({
    presses: first.slice(),
    pinned: new Set<number>(),
  }));
  for (const part of parts) {
    const windows = complete && part.even ? windowsOf(part, UNHURRIED).windows : [];
    if (!windows.length) return [];
    const cells = part.presses;
    const lowestOn = windowSolver(part, pick(first, cells));
    plans.forEach(({ presses, pinned }, index) => {
      const window = windows[index % windows.length];
      lowestOn(window).forEach((count, at) => (presses[cells[at]] = count));
      for (const at of window.echelon.places()) pinned.add(cells[window.order[at]]);
    });
  }
  return plans;
}
