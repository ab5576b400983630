import { lookAt, medianLook, spotsOf } from './looks';
import { projection } from './perspective';
import { clamp, shrink, type Pixels } from './pixels';
import type { Box, Corners, Point } from './types';

/** A part of a picture, drawn again upright. */
export interface Straightened {
  readonly pixels: Pixels;
  /** Where the part's corners now lie. */
  readonly box: Box;
}

const MAX_SIDE = 2400;
/** The share of a given board's size that is looked at around it. */
export const MARGIN = 0.1;
/** A row's points are projected this many pixels apart, and those between lie in line. */
const RUN = 16;

/** Redraws the part at `corners` upright, and around it a margin of that share of its size. */
export function straighten(picture: Pixels, corners: Corners, marginShare: number): Straightened {
  const length = (from: number, to: number): number =>
    Math.hypot(corners[from][0] - corners[to][0], corners[from][1] - corners[to][1]);
  const wide = (length(0, 1) + length(3, 2)) / 2;
  const high = (length(0, 3) + length(1, 2)) / 2;
  const thinnest = Math.min(picture.width, picture.height);
  const factor = Math.min(Math.ceil(Math.max(wide, high) / MAX_SIDE), thinnest);
  const source = shrink(picture, factor);
  const partWidth = clamp(Math.round(wide / factor), 1, MAX_SIDE);
  const partHeight = clamp(Math.round(high / factor), 1, MAX_SIDE);
  const margin = Math.ceil(marginShare * Math.min(partWidth, partHeight));
  const width = partWidth + 2 * margin;
  const height = partHeight + 2 * margin;
  const data = new Uint8ClampedArray(width * height * 4);
  const project = projection(corners);
  const sourceOf = (x: number, y: number): Point => {
    const point = project((x + 0.5 - margin) / partWidth, (y + 0.5 - margin) / partHeight);
    return [point[0] / factor - 0.5, point[1] / factor - 0.5];
  };
  const beyond = rimColor(source);
  for (let y = 0; y < height; y++) {
    let end = sourceOf(0, y);
    for (let start = 0; start < width; start += RUN) {
      const [fromX, fromY] = end;
      end = sourceOf(start + RUN, y);
      const [toX, toY] = end;
      for (let step = 0; step < Math.min(RUN, width - start); step++) {
        const atX = fromX + ((toX - fromX) * step) / RUN;
        const atY = fromY + ((toY - fromY) * step) / RUN;
        const to = (y * width + start + step) * 4;
        if (atX > -1 && atY > -1 && atX < source.width && atY < source.height) {
          blend(source, atX, atY, data, to);
        } else {
          for (let channel = 0; channel < 3; channel++) data[to + channel] = beyond[channel];
        }
      }
    }
  }
  return { pixels: { width, height, data }, box: [margin, margin, partWidth, partHeight] };
}

/** What is drawn past the picture's edge. Its last pixels, drawn out, would look like more cells. */
function rimColor(pixels: Pixels): Float32Array {
  const { width, height } = pixels;
  const rims: Box[] = [
    [0, 0, width, 1],
    [0, height - 1, width, 1],
    [0, 0, 1, height],
    [width - 1, 0, 1, height],
  ];
  return medianLook(rims.flatMap((rim) => spotsOf(lookAt(pixels, rim, 8))));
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
  const partX = x - (x | 0);
  const partY = y - (y | 0);
  const right = partX ? 4 : 0;
  const below = partY ? width * 4 : 0;
  const first = ((y | 0) * width + (x | 0)) * 4;
  for (let channel = 0; channel < 3; channel++) {
    const at = first + channel;
    const upper = data[at] + (data[at + right] - data[at]) * partX;
    const lower = data[at + below] + (data[at + below + right] - data[at + below]) * partX;
    target[to + channel] = upper + (lower - upper) * partY;
  }
}
