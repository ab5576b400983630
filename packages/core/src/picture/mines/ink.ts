import { range } from '../../grid';
import { lookAt, type Look } from '../looks';
import { median } from '../numbers';
import type { Pixels } from '../pixels';
import type { Box } from '../types';

/** A cell is looked at as this many spots each way. */
export const SIDE = 24;
/** A mark that is fainter than this is noise. */
const MIN_CONTRAST = 10;

/** What is drawn in the middle of a cell. */
export interface Mark {
  /** How much ink each spot holds, from 0 to 1. */
  readonly ink: Float32Array;
  readonly color: Look;
  readonly contrast: number;
}

export interface Face {
  readonly paper: Look;
  readonly mark: Mark | undefined;
}

const SPOTS = range(SIDE * SIDE);
/** How many spots lie between each spot and the cell's rim. */
const DEPTH = SPOTS.map((spot) => {
  const [x, y] = [spot % SIDE, Math.floor(spot / SIDE)];
  return Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
});
const PAPER = SPOTS.filter((spot) => DEPTH[spot] >= 3 && DEPTH[spot] <= 5);
const MIDDLE = SPOTS.filter((spot) => DEPTH[spot] >= 7);
const STEPS = [-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1];

export function faceOf(pixels: Pixels, box: Box): Face {
  const look = lookAt(pixels, box, SIDE);
  const paper = usualColor(look, PAPER);
  const away = new Float32Array(SPOTS.length);
  for (const spot of SPOTS) {
    const red = look[spot * 3] - paper[0];
    const green = look[spot * 3 + 1] - paper[1];
    const blue = look[spot * 3 + 2] - paper[2];
    // Mostly by lightness, which JPEG keeps sharp while it smears colour.
    const light = 0.3 * red + 0.59 * green + 0.11 * blue;
    away[spot] = Math.sqrt(
      0.6 * light * light + (0.4 * (red * red + green * green + blue * blue)) / 3,
    );
  }
  const inkiest = [...MIDDLE].sort((first, second) => away[second] - away[first]).slice(0, 12);
  const contrast = away[inkiest[6]];
  if (contrast < MIN_CONTRAST) return { paper, mark: undefined };
  const ink = traceInk(away.map((value) => Math.min(1, value / contrast)));
  return { paper, mark: ink && { ink, contrast, color: usualColor(look, inkiest) } };
}

function usualColor(look: Look, spots: readonly number[]): Look {
  return Float32Array.of(0, 1, 2).map((channel) =>
    median(spots.map((spot) => look[spot * 3 + channel])),
  );
}

/** Keeps the ink that is joined to the middle of the cell, without any bevel or line. */
function traceInk(all: Float32Array): Float32Array | undefined {
  eraseLines(all);
  const ink = new Float32Array(all.length);
  const traced = MIDDLE.filter((spot) => all[spot] > 0.5);
  for (const spot of traced) ink[spot] = all[spot];
  for (const spot of traced) {
    for (const step of STEPS) {
      const next = spot + step;
      if (ink[next] || DEPTH[next] < 1 || all[next] < 0.2) continue;
      ink[next] = all[next];
      if (all[next] > 0.45) traced.push(next);
    }
  }
  return traced.length < 8 ? undefined : ink;
}

/** No digit has a stroke that runs the whole way along the cell's rim. */
function eraseLines(ink: Float32Array): void {
  const lines = [1, 2, 3, 4]
    .flatMap((depth) => [depth, SIDE - 1 - depth])
    .flatMap((at) => [
      range(SIDE).map((along) => at * SIDE + along),
      range(SIDE).map((along) => along * SIDE + at),
    ]);
  const isFull = (line: number[]): boolean =>
    line.filter((spot) => ink[spot] > 0.4).length > 0.84 * SIDE;
  for (const spot of lines.filter(isFull).flat()) ink[spot] = 0;
}
