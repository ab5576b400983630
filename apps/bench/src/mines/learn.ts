import { range, type Random } from '@lights/core';
import {
  activate,
  estimateWin,
  type Network,
} from '../../../../packages/core/src/mines/solver/network';
import { createAdam } from '../training/adam';
import type { Lesson } from './selfPlay';

const BATCH = 128;
/** How often a lesson is learnt, on average. */
const REPEATS = 20;
/** Adam moves all weights at one pace, and those of the output need a much slower one. */
const OUTPUT_SCALE = 0.01;

/** Lowers the squared error on the lessons, at a rate that falls from `firstRate` to nothing. */
export function fit(start: Network, lessons: Lesson[], firstRate: number, random: Random): Network {
  // A row for each unit, of its output, its bias and its inputs; then the network's bias.
  const rows = start.units.map(({ output, bias, inputs }) => [
    output / OUTPUT_SCALE,
    bias,
    ...inputs,
  ]);
  const width = rows[0].length;
  const weights = Float64Array.from([...rows.flat(), start.bias]);
  const last = weights.length - 1;
  const toNetwork = (): Network => ({
    bias: weights[last],
    units: rows.map((_, row) => {
      const [output, bias, ...inputs] = weights.subarray(row * width, (row + 1) * width);
      return { output: output * OUTPUT_SCALE, bias, inputs };
    }),
  });

  const stepAlong = createAdam(weights);
  const steps = (REPEATS * lessons.length) / BATCH;
  for (let step = 0; step < steps; step++) {
    const network = toNetwork();
    const gradient = new Float64Array(weights.length);
    const batch = range(BATCH).map(() => lessons[random.below(lessons.length)]);
    for (const { measures, worth } of batch) {
      const estimate = estimateWin(measures, network);
      const error = (worth - estimate) * estimate;
      gradient[last] += error;
      network.units.forEach((unit, row) => {
        const height = activate(unit, measures);
        const slope = (2 * height ** 2) / (height ** 2 + 1);
        const unitError = error * unit.output * slope;
        const first = row * width;
        gradient[first] += error * height * OUTPUT_SCALE;
        gradient[first + 1] += unitError;
        for (let at = 0; at < measures.length; at++) {
          gradient[first + 2 + at] += unitError * measures[at];
        }
      });
    }
    stepAlong(gradient, firstRate * (1 - step / steps));
  }
  return toNetwork();
}
