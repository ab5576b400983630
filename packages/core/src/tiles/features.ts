import { countBits } from '../base/countBits';
import { mirror, partners, span } from './bits';
import type { LineRating } from './evaluate';

/**
 * What the network is told, each as its row in the weights. A number is wanted if it would finish
 * a cell, and spare if not. Amounts are scaled to be near 1.
 */
export const FEATURE = {
  // A line with a target.
  /** 15 rows: one for each count of empty cells and of waiting cells. */
  progress: 0,
  /** 9 rows, while it has an empty cell: its target, from 5 below `max` to 3 above. */
  target: 15,
  targetHigher: 24,
  targetLower: 25,
  targetSpare: 26,
  targetShared: 27,
  wantedTwiceInLine: 28,
  wantedElsewhere: 29,
  wantedByLineAhead: 30,
  takesSpare: 31,
  takesSpareAlone: 32,
  /** Spare numbers that it can take, and then want another spare one. */
  takesSpareWell: 33,

  // A line with no red cell.
  /** 6 rows: one for each count of green cells. */
  open: 34,
  highest: 40,
  lowest: 41,
  repeats: 42,
  /** How many spare numbers it would want, over the targets that it might take. */
  bestGain: 43,
  meanGain: 44,
  commitsOnSpare: 45,

  spoilt: 46,
  spoiltRoom: 47,

  // All the lines together.
  always: 48,
  max: 49,
  maxInverse: 50,
  wanted: 51,
  wantedTwice: 52,
  wantedBriefly: 53,
  wantedHigh: 54,
  wantedLow: 55,
  fitsNowhere: 56,
  fitsOnceAtMost: 57,
  fitsNowhereWell: 58,
  fitsTwiceWell: 59,
  spareTargets: 60,
  crowded: 61,
} as const;

export const FEATURE_COUNT = 62;

/** The inputs of a layer that are not 0. */
export class Inputs {
  count = 0;
  readonly rows = new Int32Array(32);
  readonly amounts = new Float64Array(32);

  add(row: number, amount: number): void {
    if (amount === 0) return;
    this.rows[this.count] = row;
    this.amounts[this.count++] = amount;
  }
}

/** Describes five lines that run one way, with `max` at 30 or less: each line, and the whole. */
export function describe(
  lines: readonly LineRating[],
  max: number,
  ofLines: readonly Inputs[],
  ofBoard: Inputs,
): void {
  let wanted = 0;
  let wantedTwice = 0;
  let wantedBriefly = 0;
  let fits = 0;
  let fitsTwice = 0;
  let targets = 0;
  let targetsTwice = 0;
  let empties = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    wantedTwice |= wanted & line.wants;
    wanted |= line.wants;
    if (line.left <= 2) wantedBriefly |= line.wants;
    if (!line.empties) continue;
    empties += line.empties;
    const takes = takenBy(line, max);
    fitsTwice |= fits & takes;
    fits |= takes;
    targetsTwice |= targets & targetOf(line);
    targets |= targetOf(line);
  }

  const share = 1 / max;
  const spare = span(1, max) & ~wanted;
  const spareMirrored = mirror(spare);
  let fitsWell = 0;
  let fitsTwiceWell = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const inputs = ofLines[index];
    inputs.count = 0;
    if (line.spoilt) {
      inputs.add(FEATURE.spoilt, 1);
      inputs.add(FEATURE.spoiltRoom, line.room / 5);
    } else if (!line.target) {
      fits |= describeOpen(line, max, spare, inputs);
    } else {
      describeWaiting(lines, index, wantedTwice, inputs);
      if (!line.empties) continue;
      describeTarget(line.target, max, inputs);
      const takes = takenBy(line, max) & spare;
      const takesWell = partners(spareMirrored, line.target) & spare;
      fitsTwiceWell |= fitsWell & takesWell;
      fitsWell |= takesWell;
      if (targetOf(line) & spare) inputs.add(FEATURE.targetSpare, 1);
      if (targetOf(line) & targetsTwice) inputs.add(FEATURE.targetShared, 1);
      inputs.add(FEATURE.takesSpare, 2 * share * countBits(takes));
      inputs.add(FEATURE.takesSpareAlone, 2 * share * countBits(takes & ~fitsTwice));
      inputs.add(FEATURE.takesSpareWell, 3 * share * countBits(takesWell));
    }
  }

  ofBoard.count = 0;
  ofBoard.add(FEATURE.always, 1);
  ofBoard.add(FEATURE.max, (max - 18) / 5);
  ofBoard.add(FEATURE.maxInverse, 18 * share - 1);
  ofBoard.add(FEATURE.wanted, 4 * share * countBits(wanted) - 2);
  ofBoard.add(FEATURE.wantedTwice, 4 * share * countBits(wantedTwice));
  ofBoard.add(FEATURE.wantedBriefly, 4 * share * countBits(wantedBriefly));
  ofBoard.add(FEATURE.wantedHigh, 0.4 * countBits(wanted & span(max - 3, max)));
  ofBoard.add(FEATURE.wantedLow, 0.4 * countBits(wanted & span(1, 4)));
  ofBoard.add(FEATURE.fitsNowhere, 3 * share * countBits(spare & ~fits));
  ofBoard.add(FEATURE.fitsOnceAtMost, 3 * share * countBits(spare & ~fitsTwice));
  ofBoard.add(FEATURE.fitsNowhereWell, 3 * share * countBits(spare & ~fitsWell));
  ofBoard.add(FEATURE.fitsTwiceWell, 3 * share * countBits(fitsTwiceWell));
  ofBoard.add(FEATURE.spareTargets, 5 * share * countBits(spare & targets));
  ofBoard.add(FEATURE.crowded, 3 / (empties + 2));
}

/** The numbers that an empty cell of the line can take, and still be finished. */
function takenBy({ target }: LineRating, max: number): number {
  return span(Math.max(1, target - max), Math.min(target || max, max));
}

function targetOf({ target }: LineRating): number {
  return target && target < 31 ? 1 << target : 0;
}

function describeWaiting(
  lines: readonly LineRating[],
  index: number,
  wantedTwice: number,
  inputs: Inputs,
): void {
  const { left, empties, wants } = lines[index];
  inputs.add(FEATURE.progress + ((left * (left + 1)) >> 1) + empties, 1);
  inputs.add(FEATURE.wantedTwiceInLine, left - empties - countBits(wants));
  if (!(wants & wantedTwice)) return;
  let ahead = 0;
  for (let other = 0; other < lines.length; other++) {
    if (other !== index && lines[other].left <= left) ahead |= lines[other].wants;
  }
  inputs.add(FEATURE.wantedElsewhere, countBits(wants & wantedTwice));
  inputs.add(FEATURE.wantedByLineAhead, countBits(wants & ahead));
}

function describeTarget(target: number, max: number, inputs: Inputs): void {
  const offset = target - max;
  const near = Math.max(-5, Math.min(3, offset));
  inputs.add(FEATURE.target + 5 + near, 1);
  const further = (4 * Math.abs(offset - near)) / max;
  inputs.add(offset > 0 ? FEATURE.targetHigher : FEATURE.targetLower, further);
}

/** Also gives the numbers that would commit the line to a fair target. */
function describeOpen(line: LineRating, max: number, spare: number, inputs: Inputs): number {
  const { left, empties, greens, highest, lowest } = line;
  const filled = left - empties;
  inputs.add(FEATURE.open + filled, 1);
  if (!filled) return 0;
  inputs.add(FEATURE.highest, (2 * highest) / max - 1);
  inputs.add(FEATURE.lowest, (2 * lowest) / max - 1);
  inputs.add(FEATURE.repeats, filled - countBits(greens));
  if (filled === 1) return 0;

  // Cells that are still empty need a target near `max`, to take most numbers.
  const first = empties ? Math.max(highest, max - 4) : highest;
  const last = max + (empties ? Math.min(lowest, 2) : lowest);
  const greensMirrored = mirror(greens);
  let commits = 0;
  let best = 0;
  let sum = 0;
  for (let target = first; target <= last; target++) {
    const wants = partners(greensMirrored, target);
    // To lack 0 is to be finished, which is a gain too.
    const gain = countBits(wants & (spare | 1));
    commits |= wants;
    best = Math.max(best, gain);
    sum += gain;
  }
  inputs.add(FEATURE.bestGain, 0.4 * best);
  inputs.add(FEATURE.meanGain, (0.5 * sum) / (last - first + 1));
  inputs.add(FEATURE.commitsOnSpare, (2 * countBits(commits & spare)) / max);
  return commits;
}
