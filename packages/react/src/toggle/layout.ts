import type { Puzzle, Size } from '@lights/core';
import { range } from '@lights/core/internal';
import { isHex, isStack } from './shape';

export type Point = readonly [x: number, y: number];

/** Where the cells of a ring or a free layout stand. */
export interface Layout {
  /** The side of the square that holds them, in cells. */
  readonly side: number;
  /** How much of that square's height they take, in cells. */
  readonly height: number;
  /** The top left corner of each, as a share of that side. */
  readonly corners: readonly Point[];
}

/** From a cell's centre to its nearest neighbour's, in cells. */
const SPACING = 1.2;
const MIN_SIDE = 4;
/** How long a slider in a stack is, in cells. */
const STACK_WIDTH = 6;
/** The stylesheet's limit. */
const MAX_SIDE = 99;

const layouts = new WeakMap<readonly Point[], Layout>();

export function layoutOf(positions: Puzzle['positions'], count: number): Layout | undefined {
  if (positions === 'ring') return ringOf(count);
  if (!Array.isArray(positions)) return undefined;
  const layout = layouts.get(positions) ?? spread(positions);
  layouts.set(positions, layout);
  return layout;
}

/** The room that a board takes, in cells. Hexagons need half a cell more. */
export function drawnSize(game: Puzzle): Size {
  const { rows, cols } = game;
  const layout = layoutOf(game.positions, rows * cols);
  if (layout) return { rows: layout.height, cols: layout.side };
  if (isStack(game)) return { rows: rows * cols, cols: STACK_WIDTH };
  return { rows, cols: isHex(game) ? cols + 1 : cols };
}

/** A share as the three digits that `digits.css` reads: 0.375 is `3.7.5`. */
export function digitsOf(share: number): string {
  return [...share.toFixed(3).slice(2)].join('.');
}

/** Clockwise from the top. */
function ringOf(count: number): Layout {
  const side = sideFor(SPACING / Math.sin(Math.PI / Math.max(2, count)));
  const radius = (1 - 1 / side) / 2;
  const corners = range(count).map((cell): Point => {
    const angle = (2 * Math.PI * cell) / count;
    return [radius * (1 + Math.sin(angle)), radius * (1 - Math.cos(angle))];
  });
  return { side, height: side, corners };
}

/** Scales the points until the nearest two stand clear of each other. */
function spread(points: readonly Point[]): Layout {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const extent = Math.max(Math.max(...xs) - left, Math.max(...ys) - top) || 1;
  let nearest = extent;
  points.forEach(([x, y], cell) => {
    for (let other = 0; other < cell; other++) {
      nearest = Math.min(nearest, Math.hypot(x - xs[other], y - ys[other]) || nearest);
    }
  });
  const side = sideFor((SPACING * extent) / nearest);
  const scale = (1 - 1 / side) / extent;
  const corners = points.map(([x, y]): Point => [(x - left) * scale, (y - top) * scale]);
  return { side, height: Math.min(side, (Math.max(...ys) - top) * scale * side + 1), corners };
}

function sideFor(betweenCentres: number): number {
  return Math.min(MAX_SIDE, Math.max(MIN_SIDE, Math.round(betweenCentres + 1.3)));
}
