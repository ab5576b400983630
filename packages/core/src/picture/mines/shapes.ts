import { range } from '../../base/grid';
import { dot, mean } from '../numbers';
import { clamp } from '../pixels';
import { SIDE } from './ink';
import { STROKES, type Sign } from './strokes';

/** A mark is stretched to this many spots each way, so that its size and place do not matter. */
const SPOTS = 14;
const ZONES = 4;
const BEARINGS = 8;
/** A narrower mark is not stretched in full: a plain 1 must not become a block. */
const MIN_ASPECT = 0.55;
const PEN_WIDTHS = [1.8, 3, 4.4];

export type Shape = Float32Array;

interface Model {
  readonly sign: Sign;
  readonly features: Float32Array;
}

let models: Model[] | undefined;

export function shapeOf(ink: Float32Array): Shape {
  const [left, right] = extent((x, y) => ink[y * SIDE + x]);
  const [top, bottom] = extent((y, x) => ink[y * SIDE + x]);
  const width = Math.max(right - left, MIN_ASPECT * (bottom - top));
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= SIDE || y >= SIDE ? 0 : ink[y * SIDE + x];
  const shape = new Float32Array(SPOTS * SPOTS);
  // The outermost spots stay clear, so that the mark's outline is whole.
  const share = (index: number): number => (index + 0.5 - SPOTS / 2) / (SPOTS - 2);
  for (let spot = 0; spot < shape.length; spot++) {
    const x = (left + right) / 2 + share(spot % SPOTS) * width - 0.5;
    const y = (top + bottom) / 2 + share(Math.floor(spot / SPOTS)) * (bottom - top) - 0.5;
    const [col, row] = [Math.floor(x), Math.floor(y)];
    const upper = at(col, row) + (at(col + 1, row) - at(col, row)) * (x - col);
    const lower = at(col, row + 1) + (at(col + 1, row + 1) - at(col, row + 1)) * (x - col);
    shape[spot] = upper + (lower - upper) * (y - row);
  }
  return shape;
}

/** Where the ink starts and ends along one axis, to a part of a spot. */
function extent(inkAt: (along: number, across: number) => number): [number, number] {
  const peaks = new Float32Array(SIDE);
  for (let along = 0; along < SIDE; along++) {
    for (let across = 0; across < SIDE; across++) {
      peaks[along] = Math.max(peaks[along], inkAt(along, across));
    }
  }
  const inked = range(SIDE).filter((along) => peaks[along] > 0.45);
  const [first, last] = [inked[0], inked[inked.length - 1]];
  return [
    first + 1 - peaks[first] - (peaks[first - 1] ?? 0),
    last + peaks[last] + (peaks[last + 1] ?? 0),
  ];
}

/** How much a shape is like each sign, up to 1. */
export function likenesses(shape: Shape): Map<Sign, number> {
  models ??= STROKES.flatMap(([sign, strokes]) =>
    PEN_WIDTHS.map((pen) => ({ sign, features: featuresOf(shapeOf(write(strokes, pen))) })),
  );
  const features = featuresOf(shape);
  const best = new Map<Sign, number>();
  for (const model of models) {
    best.set(model.sign, Math.max(best.get(model.sign) ?? 0, dot(features, model.features)));
  }
  return best;
}

/** Where the ink is, and which way its outline faces in each zone, which depends less on the pen. */
function featuresOf(shape: Shape): Float32Array {
  const outline = new Float32Array(ZONES * ZONES * BEARINGS);
  for (let y = 0; y < SPOTS - 1; y++) {
    for (let x = 0; x < SPOTS - 1; x++) {
      const at = y * SPOTS + x;
      const falling = shape[at + SPOTS + 1] - shape[at];
      const rising = shape[at + 1] - shape[at + SPOTS];
      const slope = Math.hypot(falling, rising);
      if (slope < 0.05) continue;
      const bearing = (Math.atan2(rising, falling) / (2 * Math.PI) + 1) * BEARINGS;
      const zoneOf = (place: number): number =>
        clamp((place * ZONES) / (SPOTS - 2) - 0.5, 0, ZONES - 1.001);
      for (const [row, rowShare] of between(zoneOf(y))) {
        for (const [col, colShare] of between(zoneOf(x))) {
          for (const [way, share] of between(bearing)) {
            outline[(row * ZONES + col) * BEARINGS + (way % BEARINGS)] +=
              slope * rowShare * colShare * share;
          }
        }
      }
    }
  }
  return Float32Array.of(...normalize(outline.map(Math.sqrt), 0.7), ...normalize(shape, 0.3));
}

/** The two whole numbers around a value, each with its share. */
function between(value: number): [number, number][] {
  const below = Math.floor(value);
  return [
    [below, below + 1 - value],
    [below + 1, value - below],
  ];
}

function normalize(values: Float32Array, weight: number): Float32Array {
  const level = mean(values);
  const centred = values.map((value) => value - level);
  const scale = Math.sqrt(weight / (dot(centred, centred) || 1));
  return centred.map((value) => value * scale);
}

/** Writes strokes in a cell, with a pen that is so many spots wide. */
function write(strokes: string, pen: number): Float32Array {
  const ink = new Float32Array(SIDE * SIDE);
  for (const stroke of strokes.split(' | ')) {
    const points = stroke.split(' ').map((point) => {
      const [x, y] = point.split(',').map(Number);
      return [7 + x, 4.5 + 1.5 * y];
    });
    points.slice(1).forEach(([toX, toY], index) => {
      const [fromX, fromY] = points[index];
      const [runX, runY] = [toX - fromX, toY - fromY];
      for (let spot = 0; spot < ink.length; spot++) {
        const x = (spot % SIDE) + 0.5 - fromX;
        const y = Math.floor(spot / SIDE) + 0.5 - fromY;
        const along = clamp((x * runX + y * runY) / (runX * runX + runY * runY), 0, 1);
        const away = Math.sqrt((x - along * runX) ** 2 + (y - along * runY) ** 2);
        ink[spot] = Math.max(ink[spot], Math.min(1, pen / 2 + 0.5 - away));
      }
    });
  }
  return ink;
}
