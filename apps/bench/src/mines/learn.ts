import type { Random } from '@lights/core';
import { activate, type Network } from '../../../../packages/core/src/mines/solver/network';
import { mean } from '../measure';
import { createAdam } from '../training/adam';
import type { Contest } from './selfPlay';

export interface Course {
  /** How often a contest is learnt, on average. */
  readonly repeats: number;
  /** What an error in the difference between rivals counts for, against one in a position. */
  readonly contrast: number;
}

const BATCH = 64;
/** The rate falls from this to nothing. */
const FIRST_RATE = 0.01;
/** Adam moves all weights at one pace, and those of the output need a much slower one. */
const OUTPUT_SCALE = 0.05;

/**
 * Lowers two squared errors: in the chance to win from each position, and in the differences
 * between rival guesses. Only the differences decide a guess, and they are free of all that the
 * measures cannot see of the rest of the board; the positions keep the fit from their noise.
 */
export function fit(start: Network, contests: Contest[], course: Course, random: Random): Network {
  // It learns on measures with a mean of 0 and a spread of 1, which one rate suits.
  const { centres, spreads } = describe(contests);
  const offsetOf = (inputs: readonly number[]): number =>
    inputs.reduce((sum, input, at) => sum + input * centres[at], 0);
  // A row for each unit, of its output, its bias and its inputs; then the network's bias.
  const rows = start.units.map(({ output, bias, inputs }) => [
    output / OUTPUT_SCALE,
    bias + offsetOf(inputs),
    ...inputs.map((input, at) => input * spreads[at]),
  ]);
  const width = rows[0].length;
  const weights = Float64Array.from([...rows.flat(), start.bias]);
  const toNetwork = (): Network => ({
    bias: weights[weights.length - 1],
    units: rows.map((_, row) => {
      const inputs = spreads.map((spread, at) => weights[row * width + 2 + at] / spread);
      const bias = weights[row * width + 1] - offsetOf(inputs);
      return { output: weights[row * width] * OUTPUT_SCALE, bias, inputs };
    }),
  });

  const stepAlong = createAdam(weights);
  const steps = (course.repeats * contests.length) / BATCH;
  for (let step = 0; step < steps; step++) {
    const network = toNetwork();
    const gradient = new Float64Array(weights.length);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      learnContest(contests[random.below(contests.length)], network, course.contrast, gradient);
    }
    for (let first = 0; first + width < weights.length; first += width) {
      gradient[first] *= OUTPUT_SCALE;
      spreads.forEach((spread, at) => {
        const place = first + 2 + at;
        gradient[place] = (gradient[place] - gradient[first + 1] * centres[at]) / spread;
      });
    }
    stepAlong(gradient, FIRST_RATE * (1 - step / steps));
  }
  return toNetwork();
}

function describe(contests: Contest[]): { centres: number[]; spreads: number[] } {
  const positions = contests.flatMap(([{ found }]) => (found ? [found.measures] : []));
  const centres = positions[0].map((_, at) => mean(positions.map((measures) => measures[at])));
  const spreads = centres.map((centre, at) =>
    Math.sqrt(mean(positions.map((measures) => (measures[at] - centre) ** 2))),
  );
  return { centres, spreads };
}

function learnContest(
  contest: Contest,
  network: Network,
  contrast: number,
  gradient: Float64Array,
): void {
  const passes = contest.map(({ branches }) =>
    branches.map(({ measures }) => forward(measures, network)),
  );
  const errors = contest.map(({ branches, worth }, rival) =>
    branches.reduce((left, { weight }, at) => left - weight * passes[rival][at].estimate, worth),
  );
  const shared = mean(errors);
  contest.forEach(({ branches, found }, rival) => {
    branches.forEach(({ measures, weight }, at) => {
      const { estimate, heights } = passes[rival][at];
      let error = contrast * (errors[rival] - shared) * weight;
      if (found?.measures === measures) error += found.worth - estimate;
      if (error) backward(measures, heights, error * estimate, network, gradient);
    });
  });
}

/** `estimateWin`, with the height of each unit. */
function forward(
  measures: readonly number[],
  { bias, units }: Network,
): { estimate: number; heights: number[] } {
  const heights = units.map((unit) => activate(unit, measures));
  const logChance = units.reduce((sum, { output }, row) => sum + output * heights[row], bias);
  return { estimate: Math.exp(logChance), heights };
}

function backward(
  measures: readonly number[],
  heights: readonly number[],
  error: number,
  { units }: Network,
  gradient: Float64Array,
): void {
  gradient[gradient.length - 1] += error;
  for (let row = 0; row < units.length; row++) {
    const square = heights[row] * heights[row];
    const unitError = (error * units[row].output * 2 * square) / (square + 1);
    const first = row * (measures.length + 2);
    gradient[first] += error * heights[row];
    gradient[first + 1] += unitError;
    for (let at = 0; at < measures.length; at++)
      gradient[first + 2 + at] += unitError * measures[at];
  }
}
