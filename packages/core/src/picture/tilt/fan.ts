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
/** No line lies farther from the middle. */
const REACH = 2;
/** A line has at least this many specks more than lie beside it. */
const MIN_LINE = 25;
/** A fan that is this much sharper than another is the truer one. */
const CLEAR_GAIN = 1.08;

export function offsetOf({ slope, spread }: Fan, across: number, along: number): number {
  return (across - slope * along) / (1 + spread * along);
}

/** For each line of the fan, how much more edge lies on it than beside it, squared. */
function linesOf({ across, along, weights }: Specks, fan: Fan, width: number): Float32Array {
  const lines = new Float32Array(Math.ceil((2 * REACH) / width) + 2);
  for (let speck = 0; speck < weights.length; speck++) {
    const place = (offsetOf(fan, across[speck], along[speck]) + REACH) / width;
    const line = Math.floor(place);
    if (line < 0 || line + 1 >= lines.length) continue;
    lines[line] += weights[speck] * (line + 1 - place);
    lines[line + 1] += weights[speck] * (place - line);
  }
  const excess = new Float32Array(lines.length);
  for (let line = 2; line < lines.length - 3; line++) {
    const rise = lines[line] + lines[line + 1] - lines[line - 2] - lines[line + 3];
    if (rise > 0) excess[line] = rise * rise;
  }
  return excess;
}

/** How well the edges keep to the fan's lines. */
export function sharpness(specks: Specks, fan: Fan): number {
  return sum(linesOf(specks, fan, FINE));
}

/** The specks that lie on none of the upright lines. */
export function offUpright(specks: Specks): Specks {
  const lines = linesOf(specks, UPRIGHT, FINE);
  const limit = MIN_LINE ** 2;
  return keepSpecks(specks, (speck) => {
    const line = Math.floor((specks.across[speck] + REACH) / FINE);
    return lines[line - 1] < limit && lines[line] < limit && lines[line + 1] < limit;
  });
}

/** The fan that the edges keep to best. */
export function findFan(specks: Specks): Fan {
  const [slopes, spreads] = [MAX_SLOPE / SLOPE_STEP, MAX_SPREAD / SPREAD_STEP].map(Math.round);
  // A Hough transform. In its table of slopes and offsets, each fan is a straight line.
  const table = range(2 * slopes + 1).map((row) =>
    linesOf(specks, { slope: (row - slopes) * SLOPE_STEP, spread: 0 }, ROUGH),
  );
  const [first, last] = [(REACH - 1.2) / ROUGH, (REACH + 1.2) / ROUGH].map(Math.round);
  let fan = UPRIGHT;
  let best = 0;
  for (let turn = -spreads; turn <= spreads; turn++) {
    const spread = turn * SPREAD_STEP;
    const scores = new Float32Array(table.length);
    for (let line = first; line < last; line++) {
      const shift = Math.round((spread * (line * ROUGH - REACH)) / SLOPE_STEP);
      const end = Math.min(table.length, table.length + shift);
      for (let row = Math.max(0, shift); row < end; row++) scores[row - shift] += table[row][line];
    }
    scores.forEach((score, row) => {
      // A few lines close together suit any spread, and then the least is the likeliest.
      const worth = score * (1 - 0.2 * Math.abs(spread));
      if (worth > best) [fan, best] = [{ slope: (row - slopes) * SLOPE_STEP, spread }, worth];
    });
  }
  return refine(specks, fan);
}

/** Climbs to the sharpest fan nearby, and gives the plainest one that is about as sharp. */
function refine(specks: Specks, start: Fan): Fan {
  let fan = start;
  let best = sharpness(specks, fan);
  for (let step = SLOPE_STEP; step > SLOPE_STEP / 20;) {
    const before = fan;
    for (const [slope, spread] of [-1, 0, 1].flatMap((one) =>
      [-2, 0, 2].map((two) => [one, two]),
    )) {
      const next = { slope: before.slope + slope * step, spread: before.spread + spread * step };
      if ((!slope && !spread) || Math.abs(next.spread) > MAX_SPREAD) continue;
      const score = sharpness(specks, next);
      if (score > best) [fan, best] = [next, score];
    }
    if (fan === before) step /= 2;
  }
  return CLEAR_GAIN * sharpness(specks, UPRIGHT) >= best ? UPRIGHT : fan;
}
