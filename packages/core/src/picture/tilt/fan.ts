import { range } from '../../base/grid';
import { sum } from '../numbers';
import { keepSpecks, type Specks } from './specks';

/**
 * Parallel lines as a camera sees them, all through one far point. The line that passes the
 * picture's middle at `offset` has the slope `slope + spread * offset`.
 */
export interface Fan {
  readonly slope: number;
  readonly spread: number;
}

export const UPRIGHT: Fan = { slope: 0, spread: 0 };

/** About 17°. */
const MAX_SLOPE = 0.3;
const SLOPE_STEP = 0.006;
const MAX_SPREAD = 0.36;
const SPREAD_STEP = 0.012;
/** Lines are told apart to this share of half the picture: roughly, and at the end. */
const ROUGH = 1 / 200;
const FINE = 1 / 360;
/** Whole lines would favour a fan that brings two unrelated grids into step. */
export const SHORT = 2 / 3;
export const WHOLE = 2;
/** No line lies farther from the middle. */
const REACH = 2;
/** A line has at least this many specks more than lie beside it. */
const MIN_LINE = 25;
/** A fan that is this much sharper than another is the truer one. */
const CLEAR_GAIN = 1.08;

export function offsetOf({ slope, spread }: Fan, across: number, along: number): number {
  return (across - slope * along) / (1 + spread * along);
}

/**
 * For each line of the fan, how much more edge lies on it than beside it, squared. It is summed over
 * stretches of the given length.
 */
function linesOf(specks: Specks, fan: Fan, width: number, stretch: number): Float32Array {
  const { across, along, weights } = specks;
  const count = Math.ceil((2 * REACH) / width) + 2;
  const stretches = Math.ceil(2 / stretch);
  const lines = new Float32Array(count * stretches);
  for (let speck = 0; speck < weights.length; speck++) {
    const place = (offsetOf(fan, across[speck], along[speck]) + REACH) / width;
    if (place < 0 || place >= count - 1) continue;
    const line = place | 0;
    const at = line + count * Math.floor((along[speck] + 1) / stretch);
    lines[at] += weights[speck] * (line + 1 - place);
    lines[at + 1] += weights[speck] * (place - line);
  }
  const excess = new Float32Array(count);
  for (let at = 2; at < lines.length - 3; at++) {
    const rise = lines[at] + lines[at + 1] - lines[at - 2] - lines[at + 3];
    if (rise > 0) excess[at % count] += rise * rise;
  }
  return excess;
}

/** How well the edges keep to the fan's lines. */
export function sharpness(specks: Specks, fan: Fan, stretch = WHOLE): number {
  return sum(linesOf(specks, fan, FINE, stretch));
}

/** The specks that lie on none of the upright lines. */
export function offUpright(specks: Specks): Specks {
  const lines = linesOf(specks, UPRIGHT, FINE, WHOLE);
  const limit = MIN_LINE ** 2;
  return keepSpecks(specks, (speck) => {
    const line = Math.floor((specks.across[speck] + REACH) / FINE);
    return lines[line - 1] < limit && lines[line] < limit && lines[line + 1] < limit;
  });
}

/** The fan that the edges keep to best. */
export function findFan(specks: Specks, stretch: number): Fan {
  const [slopes, spreads] = [MAX_SLOPE / SLOPE_STEP, MAX_SPREAD / SPREAD_STEP].map(Math.round);
  // A Hough transform. In its table of slopes and offsets, each fan is a straight line.
  const table = range(2 * slopes + 1).map((row) =>
    linesOf(specks, { slope: (row - slopes) * SLOPE_STEP, spread: 0 }, ROUGH, stretch),
  );
  const [first, last] = [(REACH - 1.2) / ROUGH, (REACH + 1.2) / ROUGH].map(Math.round);
  const columns = range(last - first).map((line) =>
    new Float32Array(table.length).map((_, row) => table[row][first + line]),
  );
  let fan = UPRIGHT;
  let best = 0;
  for (let turn = -spreads; turn <= spreads; turn++) {
    const spread = turn * SPREAD_STEP;
    const scores = new Float32Array(table.length);
    for (let line = first; line < last; line++) {
      const shift = Math.round((spread * (line * ROUGH - REACH)) / SLOPE_STEP);
      addShifted(scores, columns[line - first], shift);
    }
    scores.forEach((score, row) => {
      // A few lines close together suit any spread, and then the least is the likeliest.
      const worth = score * (1 - 0.2 * Math.abs(spread));
      if (worth > best) [fan, best] = [{ slope: (row - slopes) * SLOPE_STEP, spread }, worth];
    });
  }
  const near = climb(specks, fan, stretch, SLOPE_STEP);
  const reached = sharpness(specks, near, stretch);
  if (CLEAR_GAIN * sharpness(specks, UPRIGHT, stretch) >= reached) return UPRIGHT;
  const exact = climb(specks, near, WHOLE, SLOPE_STEP / 4);
  return sharpness(specks, exact, stretch) > 0.98 * reached ? exact : near;
}

function addShifted(scores: Float32Array, column: Float32Array, shift: number): void {
  const end = Math.min(column.length, column.length + shift);
  for (let row = Math.max(0, shift); row < end; row++) scores[row - shift] += column[row];
}

/** The sharpest fan nearby. */
function climb(specks: Specks, start: Fan, stretch: number, firstStep: number): Fan {
  let fan = start;
  let best = sharpness(specks, fan, stretch);
  for (let step = firstStep; step > SLOPE_STEP / 20;) {
    const before = fan;
    for (const [slope, spread] of [-1, 0, 1].flatMap((one) =>
      [-2, 0, 2].map((two) => [one, two]),
    )) {
      const next = { slope: before.slope + slope * step, spread: before.spread + spread * step };
      if ((!slope && !spread) || Math.abs(next.spread) > MAX_SPREAD) continue;
      const score = sharpness(specks, next, stretch);
      if (score > best) [fan, best] = [next, score];
    }
    if (fan === before) step /= 2;
  }
  return fan;
}
