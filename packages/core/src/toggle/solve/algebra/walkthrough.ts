import type { Best } from './best';
import type { Pace } from '../../../base/pace';
import type { Part } from './quiet';
import { remembered } from './remembered';
import { addMultiple, type Vector } from './vector';

/** For each generator, the presses that it changes and that none before it does. */
const settledBy = /* @__PURE__ */ remembered(({ generators, presses }: Part) => {
  const settled = generators.map((): number[] => []);
  presses.forEach((_, at) => settled[generators.findIndex((counts) => counts[at])].push(at));
  return settled;
});

/**
 * Goes through a part's solutions one generator at a time, and turns back where the presses that
 * are settled are already too many. It needs no tables, so it serves any periods.
 */
export function walkThrough(part: Part, start: Vector, best: Best, pace: Pace): void {
  const { generators, orders, leads, periods } = part;
  const settled = settledBy(part, pace);
  const visit = (depth: number, from: Vector, spent: number): void => {
    if (depth < 0) return best.take(from.slice());
    const generator = generators[depth];
    const lead = leads[depth];
    // From the lowest count of its leading press up, so that the rest can be skipped.
    const presses = from.slice();
    const order = orders[depth];
    const lowest = Math.floor(presses[lead] / generator[lead]);
    addMultiple(presses, generator, lowest && part.lanes.modulus - lowest, periods);
    for (let times = 0; times < order && spent + presses[lead] < best.length; times++) {
      pace(20 + 2 * presses.length);
      let length = spent;
      for (const at of settled[depth]) length += presses[at];
      if (length < best.length) visit(depth - 1, presses, length);
      addMultiple(presses, generator, 1, periods);
    }
  };
  visit(generators.length - 1, start, 0);
}
