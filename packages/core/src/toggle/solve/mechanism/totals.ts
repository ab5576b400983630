// How often to make each move where moves only add: equations in whole numbers, one for each cell
// that stops and that the goal names. All else is left to the search for an order.
import { range } from '../../../base/grid';
import { giveUp, type Pace } from '../../../base/pace';
import { gcd } from '../../rules/arithmetic';
import type { BoardPattern } from '../../types';
import { longestRun, type Machine } from '../ordered/machine';

/** `scale` × the unknown `pivot`, plus each of `factors` × the free unknown at its place, is `sum`. */
interface Row {
  readonly pivot: number;
  readonly scale: number;
  readonly places: Int32Array;
  readonly factors: Int32Array;
  readonly sum: number;
}

/** The unknowns are the moves' counts and, after them, their total. */
export interface Totals {
  /** The first is that of the total. */
  readonly rows: Row[];
  readonly free: Int32Array;
  readonly most: Float64Array;
}

// Numbers stand in typed arrays: plain ones change their kind, and the search is then compiled anew.

/** Below this total, and with the entries that `eliminate` allows, all sums are exact. */
export const MAX_TOTAL = 2 ** 20;
const MAX_ENTRIES = 1_000_000;
const MAX_ROUNDS = 4;

/** No solution makes a move more often: a cell that all moves push one way has only so much room. */
function mostCounts({ moves, fields }: Machine, cells: number[], goal: BoardPattern): number[] {
  const rises = new Set<number>();
  const falls = new Set<number>();
  for (const { add } of moves) for (const { cell, by } of add) (by > 0 ? rises : falls).add(cell);
  return moves.map(({ add }) => {
    let most = add.length && longestRun(add) ? Infinity : 0;
    for (const { cell, by } of add) {
      if (!fields[cell].stops || (by > 0 ? falls : rises).has(cell)) continue;
      const end = goal[cell] ?? (by > 0 ? fields[cell].states - 1 : 0);
      most = Math.min(most, Math.max(0, Math.floor((end - cells[cell]) / by)));
    }
    return most;
  });
}

/** Gives `undefined` where no whole numbers fit, even if they could be negative. */
export function totalsFor(
  machine: Machine,
  cells: number[],
  goal: BoardPattern,
  pace: Pace,
): Totals | undefined {
  const { moves, fields } = machine;
  const count = moves.length;
  if (count * fields.length > MAX_ENTRIES) giveUp();
  pace(4 * count * fields.length);
  const most = mostCounts(machine, cells, goal);
  const byCell = goal.map((state, cell) => {
    if (state === null || !fields[cell].stops) return undefined;
    const line = new Float64Array(count + 2);
    line[count + 1] = state - cells[cell];
    return line;
  });
  moves.forEach(({ add }, move) => {
    for (const { cell, by } of most[move] ? add : []) {
      const line = byCell[cell];
      if (line) line[move] = by;
    }
  });
  const lines = [
    Float64Array.of(...most.map((each) => (each ? -1 : 0)), 1, 0),
    ...byCell.filter((line) => !!line),
  ];
  // The moves with the least room stay free, since those are tried out.
  const columns = range(count).filter((move) => most[move]);
  columns.sort((one, other) => Number(most[other] > most[one]) - Number(most[other] < most[one]));
  const pivots = eliminate(lines, [count, ...columns], pace);
  const free = new Int32Array(columns.filter((move) => !pivots.includes(move)));
  // A line is divided by all that its entries share, so a factor that is left cannot divide its sum.
  if (lines.some((line) => line[count + 1] && divisorOf(line, count + 1) !== 1)) return undefined;
  const rows = Array.from(pivots, (pivot, at) => {
    const line = lines[at];
    const sign = Math.sign(line[pivot]);
    const places = new Int32Array(range(free.length).filter((place) => line[free[place]]));
    const factors = places.map((place) => sign * line[free[place]]);
    return { pivot, scale: sign * line[pivot], places, factors, sum: sign * line[count + 1] };
  });
  return {
    rows,
    free,
    most: Float64Array.of(
      ...most,
      most.reduce((sum, each) => sum + each),
    ),
  };
}

function divisorOf(line: Float64Array, length: number): number {
  let divisor = 0;
  for (let at = 0; at < length && divisor !== 1; at++) divisor = gcd(Math.abs(line[at]), divisor);
  return divisor;
}

/** Gauss–Jordan without fractions, in place. Gives the column that each of the first lines leads. */
function eliminate(lines: Float64Array[], columns: number[], pace: Pace): number[] {
  const width = lines[0].length;
  const largest = Math.min(2 ** 26, 2 ** 32 / width);
  const reduce = (line: Float64Array): void => {
    const divisor = divisorOf(line, width) || 1;
    for (let at = 0; at < width; at++) if (Math.abs((line[at] /= divisor)) > largest) giveUp();
  };
  lines.forEach(reduce);
  const pivots: number[] = [];
  for (const column of columns) {
    const rank = pivots.length;
    const found = lines.findIndex((line, at) => at >= rank && line[column]);
    if (found < 0) continue;
    const leader = lines[found];
    lines[found] = lines[rank];
    lines[rank] = leader;
    pivots.push(column);
    for (const line of lines) {
      const factor = line[column];
      if (line === leader || !factor) continue;
      for (let at = 0; at < width; at++) line[at] = line[at] * leader[column] - leader[at] * factor;
      reduce(line);
      pace(8 * width);
    }
  }
  return pivots;
}

/**
 * Visits the solutions whose total is from `least` to `limit`. A visit gives the limit from then on.
 * The free unknowns lie in a box, which is narrowed by each row, and then cut in two.
 */
export function eachSolution(
  { rows, free, most }: Totals,
  least: number,
  limit: number,
  pace: Pace,
  visit: (counts: Int32Array, total: number) => number,
): void {
  const totalAt = most.length - 1;
  const counts = new Int32Array(most.length);
  const cost = rows.reduce((sum, { places }) => sum + 4 + 4 * places.length, 0);
  const slopes = free.map((_, place) => rows[0].factors[rows[0].places.indexOf(place)] ?? 0);

  const narrow = (lows: Int32Array, highs: Int32Array): boolean => {
    for (let round = 0, changed = true; changed && round < MAX_ROUNDS; round++) {
      changed = false;
      pace(cost);
      for (const { pivot, scale, places, factors, sum } of rows) {
        // How far the row's terms may rise from their lowest sum, and fall from their highest.
        let rise = sum - (pivot === totalAt ? scale * least : 0);
        let fall = scale * Math.min(most[pivot], limit) - sum;
        for (let at = 0; at < places.length; at++) {
          const factor = factors[at];
          rise -= factor * (factor > 0 ? lows : highs)[places[at]];
          fall += factor * (factor > 0 ? highs : lows)[places[at]];
        }
        if (rise < 0 || fall < 0) return false;
        for (let at = 0; at < places.length; at++) {
          const place = places[at];
          const size = Math.abs(factors[at]);
          const up = factors[at] > 0 ? rise : fall;
          const down = factors[at] > 0 ? fall : rise;
          const low = lows[place];
          const high = highs[place];
          if (size * (high - low) <= Math.min(up, down)) continue;
          highs[place] = Math.min(high, low + Math.floor(up / size));
          lows[place] = Math.max(low, high - Math.floor(down / size));
          if (lows[place] > highs[place]) return false;
          changed = true;
        }
      }
    }
    return true;
  };

  const tryPoint = (values: Int32Array): void => {
    for (const { pivot, scale, places, factors, sum } of rows) {
      let rest = sum;
      for (let at = 0; at < places.length; at++) rest -= factors[at] * values[places[at]];
      if (rest < 0 || rest % scale || rest > scale * Math.min(most[pivot], limit)) return;
      counts[pivot] = rest / scale;
    }
    free.forEach((move, place) => (counts[move] = values[place]));
    const total = counts[totalAt];
    if (total >= least) limit = visit(counts.slice(0, totalAt), total);
  };

  const boxes = [[free.map(() => 0), free.map((move) => Math.min(most[move], limit))]];
  for (let box; (box = boxes.pop());) {
    const [lows, highs] = box;
    if (!narrow(lows, highs)) continue;
    let widest = -1;
    for (let place = 0, width = 0; place < lows.length; place++) {
      if (highs[place] - lows[place] > width) width = highs[(widest = place)] - lows[place];
    }
    if (widest < 0) {
      tryPoint(lows);
      continue;
    }
    const upper = [lows.slice(), highs.slice()];
    highs[widest] = Math.floor((lows[widest] + highs[widest]) / 2);
    upper[0][widest] = highs[widest] + 1;
    // The half with the lower totals is tried first.
    if (slopes[widest] > 0) boxes.push(box, upper);
    else boxes.push(upper, box);
  }
}
