import { BIAS, UNITS } from './weights';

interface Unit {
  /** Its weight in the logarithm of the chance to win. */
  readonly output: number;
  readonly bias: number;
  /** A weight for each number that `measures.ts` gives. */
  readonly inputs: readonly number[];
}

export interface Network {
  readonly bias: number;
  readonly units: readonly Unit[];
}

export const FITTED: Network = { bias: BIAS, units: UNITS };

/** The chance to win from a position with these measures, as a network of one layer estimates it. */
export function estimateWin(measures: readonly number[], network = FITTED): number {
  let logChance = network.bias;
  for (const unit of network.units) logChance += unit.output * activate(unit, measures);
  return Math.exp(logChance);
}

export function activate({ bias, inputs }: Unit, measures: readonly number[]): number {
  let sum = bias;
  for (let at = 0; at < measures.length; at++) sum += inputs[at] * measures[at];
  // A ramp with a smooth bend.
  return sum + Math.sqrt(sum * sum + 1);
}
