import { tooTangled, type Spend } from './budget';
import { boxChances, fromLog, toChance, type Tally } from './tally';

export interface Odds {
  /** The logarithm of the number of layouts of the whole board. */
  readonly logLayouts: number;
  /** For each region, the chance of a mine in a cell of each of its boxes. */
  readonly boxes: readonly (readonly number[])[];
  /** How many unknown cells touch no number, and the chance of a mine in each. */
  readonly outside: number;
  readonly outsideChance: number;
}

const MAX_STORED = 16_000_000;

/**
 * Joins the regions through the total of `mines` among `unknown` cells, or gives `undefined` if
 * that total cannot be met. It works in logarithms: a large board has more layouts than a float
 * can count.
 */
export function weigh(
  tallies: readonly Tally[],
  unknown: number,
  mines: number,
  spend: Spend,
): Odds | undefined {
  let outside = unknown;
  let spare = mines;
  // before[i][k]: the layouts of the regions before i with k mines more than their fewest.
  const before: (readonly number[])[] = [[0]];
  // A region that always holds the same number of mines only multiplies the whole.
  let logFixed = 0;
  let stored = 0;
  for (const { cellCount, fewest, logCounts } of tallies) {
    const sofar = before[before.length - 1];
    outside -= cellCount;
    spare -= fewest;
    if (logCounts.length === 1) logFixed += logCounts[0];
    else if ((stored += sofar.length) > MAX_STORED) tooTangled();
    before.push(logCounts.length === 1 ? sofar : convolve(sofar, logCounts, spend));
  }
  const all = before[tallies.length];
  const [logScale, rest] = outsideWays(outside, spare, all.length);
  const logTotal = slide(all, rest, spend)[0];
  if (logTotal === -Infinity) return undefined;

  let mined = 0;
  let clear = 0;
  all.forEach((logCount, extra) => {
    const chance = fromLog(logCount + rest[extra] - logTotal);
    mined += chance * (spare - extra);
    clear += chance * (outside - spare + extra);
  });

  const boxes: number[][] = [];
  let after = rest.map((logWays) => logWays - logTotal);
  for (let index = tallies.length - 1; index >= 0; index--) {
    const tally = tallies[index];
    if (tally.logCounts.length === 1) {
      boxes.push(boxChances(tally, [-tally.logCounts[0]], spend));
      continue;
    }
    const logWeights = slide(before[index], after, spend).map((logWeight, extra) =>
      tally.logCounts[extra] === -Infinity ? -Infinity : logWeight,
    );
    boxes.push(boxChances(tally, logWeights, spend));
    after = slide(tally.logCounts, after, spend);
  }
  return {
    logLayouts: logFixed + logScale + logTotal,
    boxes: boxes.reverse(),
    outside,
    outsideChance: toChance(mined, clear),
  };
}

/** The runs of totals, each from its least to its most, that `unknown` cells can hold. */
export function fittingTotals(
  tallies: readonly Tally[],
  unknown: number,
  spend: Spend,
): [from: number, to: number][] {
  const outside = tallies.reduce((left, { cellCount }) => left - cellCount, unknown);
  const least = tallies.reduce((sum, { fewest }) => sum + fewest, 0);
  const runs: [number, number][] = [];
  tallies
    .filter(({ logCounts }) => logCounts.length > 1)
    .reduce((all, { logCounts }) => convolve(all, logCounts, spend), [0])
    .forEach((logCount, extra) => {
      if (logCount === -Infinity) return;
      const [from, last] = [least + extra, runs[runs.length - 1]];
      if (last && from <= last[1] + 1) last[1] = from + outside;
      else runs.push([from, from + outside]);
    });
  return runs;
}

/** The ways to put `mines`, one fewer, and so on in `cells`: a common factor, and each over it. */
function outsideWays(cells: number, mines: number, length: number): [number, number[]] {
  const top = Math.max(0, Math.min(mines, cells));
  const ways: number[] = [];
  for (let left = mines, logWays = 0; ways.length < length; left--) {
    const fits = left >= 0 && left <= cells;
    ways.push(fits ? logWays : -Infinity);
    if (fits) logWays += Math.log(left / (cells - left + 1));
  }
  return [logFactorial(cells) - logFactorial(top) - logFactorial(cells - top), ways];
}

/** Stirling's series from 16 on. No chance depends on it: it is a factor common to all. */
function logFactorial(n: number): number {
  if (n >= 16) return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n);
  let product = 1;
  for (let factor = 2; factor <= n; factor++) product *= factor;
  return Math.log(product);
}

/** result[k] = the sum of a[i] × b[k − i], all as logarithms. */
function convolve(a: readonly number[], b: readonly number[], spend: Spend): number[] {
  const result: number[] = [];
  for (let k = 0; k < a.length + b.length - 1; k++) {
    const first = Math.max(0, k - b.length + 1);
    result.push(logDot(a, first, Math.min(a.length, k + 1), b, k, -1));
  }
  spend(4 * a.length * b.length);
  return result;
}

/** result[k] = the sum of short[i] × long[k + i], all as logarithms. */
function slide(short: readonly number[], long: readonly number[], spend: Spend): number[] {
  const result: number[] = [];
  for (let k = 0; k + short.length <= long.length; k++) {
    result.push(logDot(short, 0, short.length, long, k, 1));
  }
  spend(4 * short.length * result.length);
  return result;
}

function logDot(
  a: readonly number[],
  start: number,
  end: number,
  b: readonly number[],
  origin: number,
  direction: number,
): number {
  let top = -Infinity;
  for (let i = start; i < end; i++) top = Math.max(top, a[i] + b[origin + direction * i]);
  if (end - start === 1 || top === -Infinity) return top;
  let sum = 0;
  for (let i = start; i < end; i++) sum += Math.exp(a[i] + b[origin + direction * i] - top);
  return top + Math.log(sum);
}
