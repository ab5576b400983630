import { goalCells } from '../rules';
import type { Invariant, Puzzle } from '../types';
import { spreadWeights } from './chase';
import { endStates, errorsOf, settle, type System } from './system';

/** For each of `ends`, which no presses reach, the weights that show why. */
export function disprove(system: System, puzzle: Puzzle, ends = endStates(puzzle)): Invariant[] {
  return ends.map((endState) => ruleOut(system, puzzle, endState));
}

function ruleOut(system: System, puzzle: Puzzle, endState: number): Invariant {
  const weights = weightsAgainst(system, errorsOf(puzzle, puzzle.cells, endState)) as Uint8Array;
  return {
    endState,
    weights: Array.from(weights),
    boardSum: weightedSum(weights, puzzle.cells, puzzle.states),
    goalSum: weightedSum(weights, goalCells(puzzle, endState), puzzle.states),
  };
}

/** Weights that show that no presses clear `errors`, or `undefined` where some do. */
export function weightsAgainst(system: System, errors: Uint16Array): Uint8Array | undefined {
  const stuckAt = system.lanes.lastBefore(settle(system, errors), system.echelon.width);
  return stuckAt < system.effectsAt ? undefined : weightsAt(system, stuckAt);
}

export function weightedSum(weights: Uint8Array, cells: ArrayLike<number>, states: number): number {
  let sum = 0;
  for (let cell = 0; cell < weights.length; cell++) sum += weights[cell] * cells[cell];
  return sum % states;
}

/**
 * Weights whose sum no press changes, and which see what the pivots cannot clear at `place`. Each
 * later pivot's own weight cancels the rest of its row; Howell form makes that division exact.
 */
export function weightsAt(system: System, place: number): Uint8Array {
  const { echelon, lanes, effectsAt, chase } = system;
  const { states } = lanes;
  const weights = new Uint8Array(chase.leftovers.length);
  const weighted = [place];
  weights[place - effectsAt] = echelon.order(place);
  for (let at = place + 1; at < echelon.width; at++) {
    const pivot = echelon.pivots.get(at);
    if (!pivot) continue;
    let sum = 0;
    for (const other of weighted) sum += weights[other - effectsAt] * lanes.get(pivot, other);
    if (!(sum %= states)) continue;
    weights[at - effectsAt] = (states - sum) / echelon.lead(at);
    weighted.push(at);
  }
  return spreadWeights(chase, states, weights);
}
