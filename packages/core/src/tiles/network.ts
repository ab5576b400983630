import { range } from '../base/grid';
import type { Judge } from './beam';
import type { LineRating } from './evaluate';
import { describe, FEATURE_COUNT, Inputs } from './features';
import { withSigns } from './place';
import type { Position } from './types';
import { LEARNT_WEIGHTS } from './weights';

const SIZE = 5;
export const LOWEST_MAX = 6;
export const HIGHEST_MAX = 30;

/** The units of a layer, and so the length of a row of weights. */
export const UNITS = 16;
/** After the features' rows come one for each unit of the first layer, and one for the output. */
export const POOLED_ROW = FEATURE_COUNT;
export const OUTPUT_ROW = POOLED_ROW + UNITS;
export const WEIGHT_COUNT = (OUTPUT_ROW + 1) * UNITS;
/** Weights are stored as whole numbers, this many times too large. */
export const WEIGHT_SCALE = 256;

/** Each move to come counts 1/HORIZON less than the last, so an endless game is worth HORIZON. */
export const HORIZON = 100;

/** Whether the network was trained on such boards. */
export function suitsNetwork(position: Position): boolean {
  const { size, max } = position;
  if (size !== SIZE || max < LOWEST_MAX || max > HIGHEST_MAX) return false;
  return withSigns(position).every((value) => value <= max && -value <= 2 * max);
}

/**
 * Estimates how many moves a board has left. One layer reads each line, and a second reads the
 * sum of those, so that the order of the lines does not matter. Training reads the fields, which
 * hold the last rating's steps.
 */
export class Network implements Judge {
  readonly lineInputs = range(SIZE).map(() => new Inputs());
  readonly lineUnits = range(SIZE).map(() => new Float64Array(UNITS));
  readonly boardInputs = new Inputs();
  readonly boardUnits = new Float64Array(UNITS);
  readonly weights: Float64Array;

  constructor(weights: Float64Array) {
    this.weights = weights;
  }

  rate(lines: readonly LineRating[], max: number): number {
    const { weights, lineInputs, lineUnits, boardInputs, boardUnits } = this;
    describe(lines, max, lineInputs, boardInputs);
    for (let line = 0; line < SIZE; line++) runLayer(weights, lineInputs[line], lineUnits[line]);
    pool(lineUnits, boardInputs);
    runLayer(weights, boardInputs, boardUnits);
    let sum = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      sum += boardUnits[unit] * weights[OUTPUT_ROW * UNITS + unit];
    }
    return HORIZON / (1 + Math.exp(-sum));
  }
}

let trained: Network | undefined;

export function trainedNetwork(): Network {
  trained ??= new Network(Float64Array.from(LEARNT_WEIGHTS, (weight) => weight / WEIGHT_SCALE));
  return trained;
}

function pool(lineUnits: readonly Float64Array[], inputs: Inputs): void {
  const [first, second, third, fourth, fifth] = lineUnits;
  for (let unit = 0; unit < UNITS; unit++) {
    const sum = first[unit] + second[unit] + third[unit] + fourth[unit] + fifth[unit];
    inputs.add(POOLED_ROW + unit, sum);
  }
}

/** Rectified linear units, four at a time: most of a hint's time is spent here. */
function runLayer(weights: Float64Array, inputs: Inputs, units: Float64Array): void {
  const { count, rows, amounts } = inputs;
  for (let unit = 0; unit < UNITS; unit += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let input = 0; input < count; input++) {
      const at = rows[input] * UNITS + unit;
      const amount = amounts[input];
      first += amount * weights[at];
      second += amount * weights[at + 1];
      third += amount * weights[at + 2];
      fourth += amount * weights[at + 3];
    }
    units[unit] = rectify(first);
    units[unit + 1] = rectify(second);
    units[unit + 2] = rectify(third);
    units[unit + 3] = rectify(fourth);
  }
}

/** The larger of `sum` and 0, with no branch to mispredict. */
function rectify(sum: number): number {
  return (sum + Math.abs(sum)) / 2;
}
