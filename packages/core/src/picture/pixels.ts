import { projection } from './perspective';
import type { Box, Corners, Picture } from './types';

/** Opaque pixels, four bytes each. */
export interface Pixels extends Picture {
  readonly data: Uint8ClampedArray;
}

const MAX_STRAIGHT_SIDE = 1600;
/** The share of a straightened board's size that is kept around it. */
const MARGIN = 0.1;

/** The picture as it looks on a white page. */
export function flatten({ width, height, data }: Picture): Pixels {
  const bytes = data instanceof Uint8ClampedArray ? data : new Uint8ClampedArray(data);
  let flat = bytes;
  for (let at = 0; at < bytes.length; at += 4) {
    const alpha = bytes[at + 3];
    if (alpha === 255) continue;
    if (flat === data) flat = bytes.slice();
    for (let channel = at; channel < at + 3; channel++) {
      flat[channel] = (bytes[channel] * alpha) / 255 + 255 - alpha;
    }
  }
  return { width, height, data: flat };
}

/** Averages each square of `factor` by `factor` pixels. */
export function shrink(source: Pixels, factor: number): Pixels {
  if (factor === 1) return source;
  const width = Math.floor(source.width / factor);
  const height = Math.floor(source.height / factor);
  const data = new Uint8ClampedArray(width * height * 4);
  const sums = new Uint32Array(width * 4);
  const bytes = source.data;
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let line = y * factor; line < (y + 1) * factor; line++) {
      let from = line * source.width * 4;
      for (let to = 0; to < sums.length; to += 4) {
        for (const end = from + factor * 4; from < end; from += 4) {
          sums[to] += bytes[from];
          sums[to + 1] += bytes[from + 1];
          sums[to + 2] += bytes[from + 2];
        }
      }
    }
    for (let at = 0; at < sums.length; at++) data[y * sums.length + at] = sums[at] / factor ** 2;
  }
  return { width, height, data };
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** Redraws the board at `corners` upright, with a margin, and says where it then lies. */
export function straighten(picture: Pixels, corners: Corners): { pixels: Pixels; box: Box } {
  const length = (from: number, to: number): number =>
    Math.hypot(corners[from][0] - corners[to][0], corners[from][1] - corners[to][1]);
  const wide = (length(0, 1) + length(3, 2)) / 2;
  const high = (length(0, 3) + length(1, 2)) / 2;
  const thinnest = Math.min(picture.width, picture.height);
  const factor = Math.min(Math.ceil(Math.max(wide, high) / MAX_STRAIGHT_SIDE), thinnest);
  const source = shrink(picture, factor);
  const boardWidth = clamp(Math.round(wide / factor), 1, MAX_STRAIGHT_SIDE);
  const boardHeight = clamp(Math.round(high / factor), 1, MAX_STRAIGHT_SIDE);
  const margin = Math.ceil(MARGIN * Math.min(boardWidth, boardHeight));
  const width = boardWidth + 2 * margin;
  const height = boardHeight + 2 * margin;
  const data = new Uint8ClampedArray(width * height * 4);
  const project = projection(corners);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const point = project((x + 0.5 - margin) / boardWidth, (y + 0.5 - margin) / boardHeight);
      blend(source, point[0] / factor - 0.5, point[1] / factor - 0.5, data, (y * width + x) * 4);
    }
  }
  return { pixels: { width, height, data }, box: [margin, margin, boardWidth, boardHeight] };
}

/** Writes the colour between four pixels to `target`. */
function blend(
  source: Pixels,
  atX: number,
  atY: number,
  target: Uint8ClampedArray,
  to: number,
): void {
  const { width, height, data } = source;
  const x = clamp(atX, 0, width - 1);
  const y = clamp(atY, 0, height - 1);
  const partX = x - Math.floor(x);
  const partY = y - Math.floor(y);
  const right = partX ? 4 : 0;
  const below = partY ? width * 4 : 0;
  const first = (Math.floor(y) * width + Math.floor(x)) * 4;
  for (let channel = 0; channel < 3; channel++) {
    const at = first + channel;
    const upper = data[at] + (data[at + right] - data[at]) * partX;
    const lower = data[at + below] + (data[at + below + right] - data[at + below]) * partX;
    target[to + channel] = upper + (lower - upper) * partY;
  }
}
