import { DIRECTIONS } from '../lattice/lattice';
import { cornersOf } from '../perspective';
import { clamp, shrink, type Pixels } from '../pixels';
import type { Corners, Point } from '../types';
import { findFan, offsetOf, offUpright, sharpness, SHORT, UPRIGHT, WHOLE, type Fan } from './fan';
import { findSpecks } from './specks';

const LONG_SIDE = 1000;
/** Farther out, the lines of the steepest fans would cross. */
const MAX_OFFSET = 1.3;
/** True lines are this much sharper than those of a fan that is 2° out. Text is not. */
const MIN_GAIN = 2;

/** The picture's frame as its lines would have it, or nothing where they are upright. */
export type Tilt = Corners | undefined;

/**
 * How the picture may be tilted, the likeliest first. A second guess is for a board that lies
 * otherwise than the page around it.
 */
export function findTilts(picture: Pixels): Tilt[] {
  const { width, height } = picture;
  const factor = Math.min(Math.ceil(Math.max(width, height) / LONG_SIDE), width, height);
  const small = shrink(picture, factor);
  const specks = DIRECTIONS.map((direction) => findSpecks(small, direction));
  const fans = specks.map((some) => findFan(some, SHORT));
  if (fans.some((fan) => fan !== UPRIGHT)) return [frameOf(picture, fans), undefined];
  const others = specks.map(offUpright);
  // What is left of upright lines is short pieces, so only whole lines count here.
  const leaning = others.map((some) => findFan(some, WHOLE));
  const isClear = leaning.every(
    (fan, way) =>
      fan !== UPRIGHT &&
      sharpness(others[way], fan) >
        MIN_GAIN * sharpness(others[way], { ...fan, slope: fan.slope + 0.03 }),
  );
  return isClear ? [undefined, frameOf(picture, leaning)] : [undefined];
}

/** The outermost lines of both fans that touch the picture. */
function frameOf({ width, height }: Pixels, [down, level]: readonly Fan[]): Corners {
  const unit = Math.max(width, height) / 2;
  const rim = cornersOf([-width / 2 / unit, -height / 2 / unit, width / unit, height / unit]);
  const xs = rim.map(([x, y]) => clamp(offsetOf(down, x, y), -MAX_OFFSET, MAX_OFFSET));
  const ys = rim.map(([x, y]) => clamp(offsetOf(level, y, x), -MAX_OFFSET, MAX_OFFSET));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const crossing = ([across, below]: Point): Point => {
    const lean = down.slope + down.spread * across;
    const rise = level.slope + level.spread * below;
    const x = (across + lean * below) / (1 - lean * rise);
    return [width / 2 + x * unit, height / 2 + (below + rise * x) * unit];
  };
  const offsets = cornersOf([left, top, Math.max(...xs) - left, Math.max(...ys) - top]);
  return offsets.map(crossing) as Corners;
}
