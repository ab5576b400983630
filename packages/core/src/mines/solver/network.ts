import { BIAS, UNITS } from './weights';

/** The chance to win from a position with these measures, as a network of one layer estimates it. */
export function estimateWin(measures: readonly number[]): number {
  let logChance = BIAS;
  for (const { output, bias, inputs } of UNITS) {
    let sum = bias;
    for (let at = 0; at < measures.length; at++) sum += inputs[at] * measures[at];
    // A ramp with a smooth bend.
    logChance += output * (sum + Math.sqrt(sum * sum + 1));
  }
  return Math.exp(logChance);
}
