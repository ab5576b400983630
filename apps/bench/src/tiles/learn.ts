import type { Inputs } from '../../../../packages/core/src/tiles/features';
import {
  HORIZON,
  OUTPUT_ROW,
  POOLED_ROW,
  UNITS,
  WEIGHT_COUNT,
  type Network,
} from '../../../../packages/core/src/tiles/network';
import { createAdam } from '../training/adam';
import type { Lesson } from './selfPlay';

/** Gives a function that moves the network's weights one step of Adam towards some lessons. */
export function createLearner(network: Network): (batch: Lesson[], rate: number) => void {
  const gradient = new Float64Array(WEIGHT_COUNT);
  const stepAlong = createAdam(network.weights);
  return (batch, rate) => {
    gradient.fill(0);
    for (const lesson of batch) addGradient(network, lesson, gradient);
    stepAlong(gradient, rate);
  };
}

const boardErrors = new Float64Array(UNITS);
const pooledErrors = new Float64Array(UNITS);
const lineErrors = new Float64Array(UNITS);

/** Backpropagation: adds the direction in which the lesson's cross-entropy falls. */
function addGradient(network: Network, lesson: Lesson, gradient: Float64Array): void {
  const error = (lesson.worth - network.rate(lesson.lines, lesson.max)) / HORIZON;
  const { weights, lineInputs, lineUnits, boardInputs, boardUnits } = network;
  for (let unit = 0; unit < UNITS; unit++) {
    const at = OUTPUT_ROW * UNITS + unit;
    gradient[at] += error * boardUnits[unit];
    boardErrors[unit] = boardUnits[unit] > 0 ? error * weights[at] : 0;
  }
  addLayer(boardInputs, boardErrors, gradient);

  for (let pooled = 0; pooled < UNITS; pooled++) {
    let sum = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      sum += boardErrors[unit] * weights[(POOLED_ROW + pooled) * UNITS + unit];
    }
    pooledErrors[pooled] = sum;
  }
  lineUnits.forEach((units, line) => {
    for (let unit = 0; unit < UNITS; unit++) {
      lineErrors[unit] = units[unit] > 0 ? pooledErrors[unit] : 0;
    }
    addLayer(lineInputs[line], lineErrors, gradient);
  });
}

function addLayer(inputs: Inputs, errors: Float64Array, gradient: Float64Array): void {
  const { count, rows, amounts } = inputs;
  for (let unit = 0; unit < UNITS; unit++) {
    const error = errors[unit];
    if (error === 0) continue;
    for (let input = 0; input < count; input++) {
      gradient[rows[input] * UNITS + unit] += error * amounts[input];
    }
  }
}
