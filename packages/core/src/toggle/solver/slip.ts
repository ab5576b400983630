import type { Pace } from './pace';
import { weightedSum, weightsAgainst } from './proof';
import type { System } from './system';

export type Addition = readonly [cell: number, amount: number];

/**
 * The one change that makes `errors` solvable, if there is one, on a board of any size. Each change
 * that fails comes with an invariant, which rules out most of the others too.
 */
export function findSlip(system: System, errors: Uint16Array, pace: Pace): Addition | undefined {
  const { size, targets } = system.graph;
  const { states } = system.lanes;
  // For each cell, a bit for each amount that may still be the one.
  const amounts = new Uint16Array(size).fill(2 ** states - 2);
  let cell = 0;
  let weights = weightsAgainst(system, errors);
  while (weights) {
    const sum = weightedSum(weights, errors, states);
    const fitting = new Uint16Array(states);
    for (let weight = 0; weight < states; weight++) {
      for (let amount = 1; amount < states; amount++) {
        if ((sum + weight * amount) % states === 0) fitting[weight] |= 1 << amount;
      }
    }
    for (let other = cell; other < size; other++) amounts[other] &= fitting[weights[other]];
    while (cell < size && !amounts[cell]) cell++;
    if (cell === size) return undefined;

    const amount = 31 - Math.clz32(amounts[cell]);
    const changed = errors.slice();
    changed[cell] = (changed[cell] + amount) % states;
    weights = weightsAgainst(system, changed);
    if (!weights) return [cell, amount];
    pace(2 * targets.length);
  }
  return undefined;
}
