import { clamp, type Pixels } from '../pixels';
import type { Direction } from './lattice';

/**
 * How much the colour changes along x and along y, as running sums over the picture, so that any
 * rectangle costs four look-ups.
 */
export interface Edges extends Readonly<Record<Direction, Uint32Array>> {
  readonly width: number;
  readonly height: number;
}

const FULL = 255;

/** By the change over two pixels. It levels off early: a faint line is as much a line as a bold one. */
const STRENGTH = Uint8Array.from({ length: 511 }, (_, twice) => {
  const change = Math.max(0, twice / 2 - 1.5);
  return (FULL * change) / (change + 12);
});

export function findEdges(pixels: Pixels): Edges {
  const { width, height } = pixels;
  const [changesX, changesY] = findChanges(pixels);
  const stride = width + 1;
  const x = new Uint32Array(stride * (height + 1));
  const y = new Uint32Array(stride * (height + 1));
  for (let row = 0; row < height; row++) {
    let sumX = 0;
    let sumY = 0;
    for (let col = 0; col < width; col++) {
      const at = row * width + col;
      const changeX = changesX[at];
      const changeY = changesY[at];
      // Only what runs upright or level counts: of a disc, that leaves the four sides.
      if (changeX > changeY) sumX += strengthAt(changesX, at, 1) * (1 - changeY / changeX);
      else if (changeY) sumY += strengthAt(changesY, at, width) * (1 - changeX / changeY);
      const to = (row + 1) * stride + col + 1;
      x[to] = x[to - stride] + sumX;
      y[to] = y[to - stride] + sumY;
    }
  }
  return { width, height, x, y };
}

/** Shading changes as much a few pixels to either side, and so is no edge. */
function strengthAt(changes: Uint16Array, at: number, step: number): number {
  if (at < 3 * step || at + 3 * step >= changes.length) return 0;
  const shading = Math.min(changes[at - 3 * step], changes[at + 3 * step]);
  return STRENGTH[Math.max(0, changes[at] - shading)];
}

/** The change along x and along y over each square of four pixels, in which a dither cancels out. */
function findChanges({ width, height, data }: Pixels): [Uint16Array, Uint16Array] {
  const changesX = new Uint16Array(width * height);
  const changesY = new Uint16Array(width * height);
  for (let row = 1; row < height; row++) {
    for (let pixel = row * width + 1; pixel < (row + 1) * width; pixel++) {
      let changeX = 0;
      let changeY = 0;
      for (let at = pixel * 4; at < pixel * 4 + 3; at++) {
        const falling = data[at] - data[at - width * 4 - 4];
        const rising = data[at - width * 4] - data[at - 4];
        changeX = Math.max(changeX, Math.abs(falling + rising));
        changeY = Math.max(changeY, Math.abs(falling - rising));
      }
      changesX[pixel] = changeX;
      changesY[pixel] = changeY;
    }
  }
  return [changesX, changesY];
}

/** A band of the picture, as places in the running sums. Plain data, so that its reads are inlined. */
export interface Band {
  readonly sums: Uint32Array;
  readonly length: number;
  readonly step: number;
  readonly first: number;
  readonly last: number;
  readonly scale: number;
}

/** The band that runs along `direction`, and across it reaches from `near` to `far`. */
export function band(edges: Edges, direction: Direction, near: number, far: number): Band {
  const { width, height } = edges;
  const [length, breadth] = direction === 'x' ? [width, height] : [height, width];
  const [step, stepAcross] = direction === 'x' ? [1, width + 1] : [width + 1, 1];
  const first = clamp(Math.round(near), 0, breadth) * stepAcross;
  const last = clamp(Math.round(far), 0, breadth) * stepAcross;
  const scale = stepAcross / (FULL * Math.max(stepAcross, last - first));
  return { sums: edges[direction], length, step, first, last, scale };
}

/** The band's mean edge, from 0 to 1, between two places along it. */
export function meanEdge(along: Band, from: number, to: number): number {
  return ((sumTo(along, to) - sumTo(along, from)) * along.scale) / (to - from);
}

function sumTo({ sums, length, step, first, last }: Band, place: number): number {
  // An edge lies between two pixels, half a pixel before the one that holds it.
  const exact = clamp(place + 0.5, 0, length - 0.001);
  const whole = exact | 0;
  const at = whole * step;
  const before = sums[last + at] - sums[first + at];
  const after = sums[last + at + step] - sums[first + at + step];
  return before + (after - before) * (exact - whole);
}
