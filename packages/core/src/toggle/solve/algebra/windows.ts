import { createRandom } from '../../../base/random';
import { Echelon } from './echelon';
import type { Pace } from '../../../base/pace';
import type { Part } from './quiet';
import { remembered } from './remembered';
import { total, type Vector } from './vector';

/**
 * A window is a few presses that tell all of a part's solutions apart, so that just one solution is
 * lowest on them. A short solution is likely to be that one for some window.
 */
interface Window {
  /** The part's presses in shuffled order. The window is a run of them. */
  readonly order: Int32Array;
  readonly echelon: Echelon;
}

const MAX_WINDOWS = 128;
const MAX_STEPS = 60_000_000;

export const windowsOf = /* @__PURE__ */ remembered((part: Part, pace) => {
  const { lanes, generators } = part;
  const size = part.presses.length;
  const steps = generators.length ** 2 * lanes.wordsFor(size) + 4 * size;
  const wanted = Math.min(MAX_WINDOWS, Math.floor(MAX_STEPS / steps));
  const random = createRandom('windows');
  const windows: Window[] = [];
  let disjoint = 0;
  for (let shuffles = 0; shuffles < 8 && windows.length < wanted; shuffles++) {
    const order = new Int32Array(size);
    for (let at = 0; at < size; at++) {
      const other = random.below(at + 1);
      order[at] = order[other];
      order[other] = at;
    }
    const rows = generators.map((generator) => lanes.pack(generator, order));
    for (let end = size; windows.length < wanted;) {
      const echelon = new Echelon(lanes, end, true);
      // A quiet set that misses all the remaining presses leaves them unable to tell two apart.
      if (rows.some((row) => echelon.insert(row.slice(), pace).some(Boolean))) break;
      windows.push({ order, echelon });
      end = echelon.places()[0];
    }
    disjoint ||= windows.length;
  }
  return { windows, disjoint };
});

/**
 * Tries each window's solution, and gives a length that no solution can beat: one that was not
 * tried has a press in every window. The windows depend on the rules alone, so after one press of
 * the best solution here, the rest of it is found again.
 */
export function tryWindows(
  part: Part,
  start: Vector,
  pace: Pace,
  onBetter: (presses: Vector) => void,
): number {
  const { windows, disjoint } = windowsOf(part, pace);
  const lowestOn = windowSolver(part, start);
  let best = total(start);
  for (const window of windows) {
    const presses = lowestOn(window);
    const length = total(presses);
    if (length < best) {
      best = length;
      onBetter(presses);
    }
    pace(4 * presses.length);
  }
  return Math.min(best, disjoint);
}

/** Gives the solution that is lowest on a window, from any one solution. */
export function windowSolver({ lanes }: Part, start: Vector): (window: Window) => Vector {
  const packed = new Map<Int32Array, Int32Array>();
  return ({ order, echelon }) => {
    if (!packed.has(order)) packed.set(order, lanes.pack(start, order));
    const row = (packed.get(order) as Int32Array).slice();
    echelon.reduce(row);
    const presses = new Uint8Array(order.length);
    for (let at = 0; at < order.length; at++) presses[order[at]] = lanes.get(row, at);
    return presses;
  };
}
