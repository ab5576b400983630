import { cornersOf, projection } from '../perspective';
import type { Box, Corners } from '../types';

export type Color = readonly [red: number, green: number, blue: number];

export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** The colour at a point of an area, where `x` and `y` run from 0 to 1; `undefined` is clear. */
export type Painter = (x: number, y: number) => Color | undefined;

export const grey = (level: number): Color => [level, level, level];

export function createCanvas(width: number, height: number, color: Color): Canvas {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let at = 0; at < data.length; at += 4) data.set(color, at);
  return { width, height, data };
}

/** Paints a box, which need not be whole pixels, with four samples a pixel. */
export function paint(canvas: Canvas, [left, top, wide, high]: Box, painter: Painter): void {
  const { width, height, data } = canvas;
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, top + high); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, left + wide); x++) {
      const at = (y * width + x) * 4;
      const under: Color = [data[at], data[at + 1], data[at + 2]];
      const samples = [0, 1, 2, 3].map((sample) => {
        const across = (x + 0.25 + (sample % 2) / 2 - left) / wide;
        const down = (y + 0.25 + (sample >> 1) / 2 - top) / high;
        const isInside = across >= 0 && across < 1 && down >= 0 && down < 1;
        return (isInside && painter(across, down)) || under;
      });
      for (let channel = 0; channel < 3; channel++) {
        data[at + channel] = samples.reduce((sum, color) => sum + color[channel] / 4, 0);
      }
    }
  }
}

/** What a camera would see of the canvas if its own frame lay at `view`, dimmer to the right. */
export function photograph(canvas: Canvas, view: Corners, width: number, height: number): Canvas {
  const photo = createCanvas(width, height, grey(30));
  const project = projection(view);
  paint(photo, [0, 0, width, height], (across, down) => {
    const [x, y] = project(across, down).map(Math.floor);
    if (x < 0 || y < 0 || x >= canvas.width || y >= canvas.height) return undefined;
    const at = (y * canvas.width + x) * 4;
    const light = 1 - 0.2 * across;
    return [canvas.data[at] * light, canvas.data[at + 1] * light, canvas.data[at + 2] * light];
  });
  return photo;
}

/** The view of a camera that is turned by `degrees`, and with `lean` looks from below. */
export function tilted({ width, height }: Canvas, degrees: number, lean = 0): Corners {
  const [cosine, sine] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  return cornersOf([-width / 2, -height / 2, width, height]).map(([across, y]) => {
    const x = across * (1 - lean * Math.sign(y));
    return [width / 2 + x * cosine - y * sine, height / 2 + x * sine + y * cosine];
  }) as Corners;
}

export function paste(canvas: Canvas, part: Canvas, x: number, y: number): void {
  for (let row = 0; row < part.height; row++) {
    const line = part.data.subarray(row * part.width * 4, (row + 1) * part.width * 4);
    canvas.data.set(line, ((y + row) * canvas.width + x) * 4);
  }
}
