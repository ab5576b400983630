import type { Picture } from './types';

/** Opaque pixels, four bytes each. */
export interface Pixels extends Picture {
  readonly data: Uint8ClampedArray;
  /** What a colour at this place is multiplied by when it is looked at, to even out the light. */
  readonly gain?: ((x: number, y: number) => number) | undefined;
}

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
  const bytes = source.data;
  const stride = source.width * 4;
  const area = factor * factor;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let line = 0; line < factor; line++) {
        let from = (y * factor + line) * stride + x * factor * 4;
        for (const end = from + factor * 4; from < end; from += 4) {
          red += bytes[from];
          green += bytes[from + 1];
          blue += bytes[from + 2];
        }
      }
      data[to] = red / area;
      data[to + 1] = green / area;
      data[to + 2] = blue / area;
    }
  }
  return { width, height, data };
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}
