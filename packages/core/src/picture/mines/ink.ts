import { range } from '../../base/grid';
import { inner, lookAt, type Look } from '../looks';
import { dot, shareOf } from '../numbers';
import { clamp, type Pixels } from '../pixels';
import type { Box } from '../types';

/** A cell is looked at as this many spots each way. */
export const SIDE = 24;
/** A mark that is fainter than this is noise. */
const MIN_CONTRAST = 10;
/** What reaches less of its contrast over two spots is shading. */
const MIN_STEEPNESS = 0.4;

/** What is drawn in the middle of a cell. */
export interface Mark {
  /** How much ink each spot holds, from 0 to 1. */
  readonly ink: Float32Array;
  readonly color: Look;
  readonly contrast: number;
  /** From 0 to 1: how far its top and its foot differ in colour, as those of a flag often do. */
  readonly twoTone: number;
  /** From 0 to 1: how far it spreads to the rim, as only the pattern of a tile does. */
  readonly sprawl: number;
}

export interface Face {
  /** The whole cell, roughly. */
  readonly look: Look;
  readonly paper: Look;
  /** The paper, and the colour along each of the four sides. */
  readonly rim: Look;
  readonly mark: Mark | undefined;
}

const SPOTS = range(SIDE * SIDE);
/** How many spots lie between each spot and the cell's rim. */
const DEPTH = SPOTS.map((spot) => {
  const [x, y] = [spot % SIDE, Math.floor(spot / SIDE)];
  return Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
});
const PAPER = SPOTS.filter((spot) => DEPTH[spot] >= 1 && DEPTH[spot] <= 5);
const BORDER = SPOTS.filter((spot) => DEPTH[spot] === 1);
const SIDES = [1, SIDE - 2].flatMap((at) => [
  BORDER.filter((spot) => spot % SIDE === at),
  BORDER.filter((spot) => Math.floor(spot / SIDE) === at),
]);
const OUTSKIRTS = SPOTS.filter((spot) => DEPTH[spot] === 3);
const OUTER_LINES = [1, 2, 3, 4]
  .flatMap((depth) => [depth, SIDE - 1 - depth])
  .flatMap((at) => [
    range(SIDE).map((along) => at * SIDE + along),
    range(SIDE).map((along) => along * SIDE + at),
  ]);
const MIDDLE = SPOTS.filter((spot) => DEPTH[spot] >= 7);
const STEPS = [-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1];

const tally = new Uint16Array(256);

export function faceOf(pixels: Pixels, box: Box): Face {
  const look = lookAt(pixels, box, SIDE);
  const paper = usualColor(look, PAPER);
  const plain = {
    look: lookAt(pixels, inner(box, 0.94), 6),
    paper,
    rim: Float32Array.of(...paper, ...SIDES.flatMap((side) => [...usualColor(look, side)])),
  };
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
  const isPlain = contrast < MIN_CONTRAST || steepness(away) < MIN_STEEPNESS * contrast;
  if (isPlain) return { ...plain, mark: undefined };
  const ink = traceInk(away.map((value) => Math.min(1, value / contrast)));
  return {
    ...plain,
    mark: ink && {
      ink,
      contrast,
      twoTone: twoToneOf(look, ink, paper),
      sprawl: sprawlOf(ink),
      color: usualColor(look, inkiest),
    },
  };
}

function steepness(away: Float32Array): number {
  const rise = (spot: number, step: number): number =>
    Math.abs(away[spot + step] - away[spot - step]);
  return MIDDLE.reduce((steepest, spot) => Math.max(steepest, rise(spot, 1), rise(spot, SIDE)), 0);
}

/** The median of each channel, by counting: sorting took most of the time here. */
function usualColor(look: Look, spots: readonly number[]): Look {
  const color = new Float32Array(3);
  for (let channel = 0; channel < 3; channel++) {
    tally.fill(0);
    for (const spot of spots) tally[Math.round(look[spot * 3 + channel])]++;
    let level = 0;
    for (let below = tally[0]; below < spots.length / 2; below += tally[level]) level++;
    color[channel] = level;
  }
  return color;
}

function sprawlOf(ink: Float32Array): number {
  return clamp((shareOf(OUTSKIRTS, (spot) => ink[spot] > 0.4) - 0.33) / 0.1, 0, 1);
}

function twoToneOf(look: Look, ink: Float32Array, paper: Look): number {
  const inked = SPOTS.filter((spot) => ink[spot] > 0.6);
  const third = Math.ceil(inked.length / 3);
  const [top, foot] = [inked.slice(0, third), inked.slice(-third)].map((spots) =>
    usualColor(look, spots).map((value, channel) => value - paper[channel]),
  );
  const cosine = dot(top, foot) / Math.sqrt(dot(top, top) * dot(foot, foot) || 1);
  return clamp((0.95 - cosine) / 0.15, 0, 1);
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
  const isFull = (line: number[]): boolean =>
    line.filter((spot) => ink[spot] > 0.4).length > 0.84 * SIDE;
  for (const spot of OUTER_LINES.filter(isFull).flat()) ink[spot] = 0;
}
