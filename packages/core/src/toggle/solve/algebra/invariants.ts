import type { Chase } from './chase';
import { settle, type System } from './system';
import { vectorFor, type Vector } from './vector';

/** Weights that show that no presses clear `errors`, or `undefined` where some do. */
export function weightsAgainst(system: System, errors: Vector): Vector | undefined {
  const stuckAt = system.lanes.lastBefore(settle(system, errors), system.echelon.width);
  return stuckAt < system.effectsAt ? undefined : weightsAt(system, stuckAt);
}

export function weightedSum(
  weights: ArrayLike<number>,
  cells: ArrayLike<number>,
  modulus: number,
): number {
  let sum = 0;
  for (let cell = 0; cell < weights.length; cell++) sum += weights[cell] * cells[cell];
  return sum % modulus;
}

/**
 * Weights whose sum no press changes, and which see what the pivots cannot clear at `place`. Each
 * later pivot's own weight cancels the rest of its row; Howell form makes that division exact.
 */
export function weightsAt({ echelon, lanes, effectsAt, chase }: System, place: number): Vector {
  const { modulus } = lanes;
  const weights = vectorFor(modulus, chase.leftovers.length);
  const weighted = [place];
  weights[place - effectsAt] = echelon.order(place);
  for (let at = place + 1; at < echelon.width; at++) {
    const pivot = echelon.pivots.get(at);
    if (!pivot) continue;
    let sum = 0;
    for (const other of weighted) sum += weights[other - effectsAt] * lanes.get(pivot, other);
    if (sum % modulus === 0) continue;
    weights[at - effectsAt] = (modulus - (sum % modulus)) / echelon.lead(at);
    weighted.push(at);
  }
  return spreadWeights(chase, weights);
}

/** Extends weights on the leftovers to all cells, so that no fixed press changes their sum. */
function spreadWeights(chase: Chase, onLeftovers: Vector): Vector {
  const { equations, presses, fixers } = chase;
  const { starts, targets, amounts, modulus } = equations;
  const weights = vectorFor(modulus, equations.cellCount);
  chase.leftovers.forEach((cell, index) => (weights[cell] = onLeftovers[index]));
  for (let step = presses.length - 1; step >= 0; step--) {
    if (fixers[step] < 0) continue;
    let sum = 0;
    for (let at = starts[presses[step]], end = starts[presses[step] + 1]; at < end; at++) {
      sum += weights[targets[at]] * (amounts ? amounts[at] : 1);
    }
    weights[fixers[step]] = (modulus - (sum % modulus)) % modulus;
  }
  return weights;
}
