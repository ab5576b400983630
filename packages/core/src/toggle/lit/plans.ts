import { range } from '../../grid';
import { addMultiple } from '../solver/counts';
import { UNHURRIED } from '../solver/pace';
import { quietSet, quietSetsOf } from '../solver/quiet';
import { remembered } from '../solver/remembered';
import type { System } from '../solver/system';
import { windowSolver, windowsOf } from '../solver/windows';
import type { Plan } from './walk';

const MAX_SETS = 512;
const MAX_SET_CELLS = 200_000;
const WINDOW_PLANS = 16;
const MAX_WINDOW_SIZE = 10_000;

/**
 * All quiet press sets if they are few, or else those that the first generators span. Adding these
 * to `findPresses` gives every solution that is lowest on the `pinned` cells.
 */
export const fewQuietSets = /* @__PURE__ */ remembered((system: System) => {
  const { states } = system.lanes;
  const { size } = system.graph;
  const sets: Uint8Array[] = [new Uint8Array(size)];
  const firstLeftOut = system.quietPlaces.findIndex((at) => {
    const count = sets.length * system.echelon.order(at);
    if (count > MAX_SETS || count * size > MAX_SET_CELLS) return true;
    const generator = quietSet(system, at);
    for (let index = 0; sets.length < count; index++)
      sets.push(sum(sets[index], generator, states));
    return false;
  });
  const complete = firstLeftOut < 0;
  const { presses, fixers } = system.chase;
  const free = presses.filter((_, step) => fixers[step] < 0).reverse();
  const leftOut = complete ? [] : system.quietPlaces.slice(firstLeftOut);
  return { sets, complete, pinned: new Set(leftOut.map((at) => free[at])) };
});

function sum(one: Uint8Array, other: Uint8Array, states: number): Uint8Array {
  const result = one.slice();
  addMultiple(result, other, 1, states);
  return result;
}

/**
 * The plans worth walking, from the solution that `findPresses` gave: all if they are few, or else
 * those that are lowest on some fixed cells. Detours keep off these, so a plan stays on the list.
 */
export function plansFrom(system: System, first: Uint8Array): Plan[] {
  const { sets, complete, pinned } = fewQuietSets(system, UNHURRIED);
  const plans = sets.map((set) => ({ presses: sum(first, set, system.lanes.states), pinned }));
  return complete || first.length > MAX_WINDOW_SIZE
    ? plans
    : [...plans, ...windowPlans(system, first)];
}

function windowPlans(system: System, first: Uint8Array): Plan[] {
  const { parts, complete } = quietSetsOf(system, UNHURRIED);
  const plans = range(WINDOW_PLANS).map(() => ({
    presses: first.slice(),
    pinned: new Set<number>(),
  }));
  for (const part of parts) {
    const { windows } = windowsOf(part, UNHURRIED);
    if (!complete || !windows.length) return [];
    const { cells } = part;
    const lowestOn = windowSolver(
      part,
      Uint8Array.from(cells, (cell) => first[cell]),
    );
    plans.forEach(({ presses, pinned }, index) => {
      const window = windows[index % windows.length];
      lowestOn(window).forEach((count, at) => (presses[cells[at]] = count));
      for (const at of window.echelon.places()) pinned.add(cells[window.order[at]]);
    });
  }
  return plans;
}
