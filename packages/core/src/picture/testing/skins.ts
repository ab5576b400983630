import { range } from '../../base/grid';
import { create, FLAGGED, HIDDEN, play } from '../../mines';
import { createRandom } from '../../base/random';
import type { Box } from '../types';
import { grey, paint, type Canvas, type Color, type Painter } from './canvas';

export interface Board {
  readonly rows: number;
  readonly cols: number;
  /** In Minesweeper, -2 is a flag. */
  readonly cells: readonly number[];
  readonly holes?: readonly number[];
}

/** How a cell is painted, by its value and by its square of a chessboard. */
export type Skin = (value: number, isOdd: boolean) => Painter;

/** Draws the board from `[x, y]`, and gives its box. */
export function drawBoard(
  canvas: Canvas,
  board: Board,
  skin: Skin,
  [x, y]: readonly number[],
  pitch: number,
  width = pitch,
): Box {
  const { rows, cols, cells } = board;
  const box: Box = [x, y, cols * width, rows * pitch];
  const painters = cells.map((value, cell): Painter =>
    board.holes?.includes(cell)
      ? () => undefined
      : skin(value, (Math.floor(cell / cols) + (cell % cols)) % 2 === 1),
  );
  paint(canvas, box, (across, down) =>
    painters[Math.floor(down * rows) * cols + Math.floor(across * cols)](
      (across * cols) % 1,
      (down * rows) % 1,
    ),
  );
  return box;
}

export function randomBoard(rows: number, cols: number, values: number, seed: string): Board {
  const random = createRandom(seed);
  return { rows, cols, cells: range(rows * cols).map(() => random.below(values)) };
}

/** Piles of dots from 1 to `colors`, the first of which reaches the top. */
export function chainBoard(rows: number, cols: number, colors: number, seed: string): Board {
  const random = createRandom(seed);
  const gaps = range(cols).map((col) => (col ? random.below(rows - 2) : 0));
  const cells = range(rows * cols).map((cell) =>
    Math.floor(cell / cols) < gaps[cell % cols] ? 0 : 1 + random.below(colors),
  );
  return { rows, cols, cells };
}

/** A game whose left part is played, with a flag on every other mine there. */
export function minesBoard(rows: number, cols: number, mines: number, seed: string): Board {
  let game = play(create({ rows, cols, mines, seed }), { type: 'reveal', cell: 2 * cols + 2 });
  const played = range(rows * cols).filter((cell) => cell % cols < 0.55 * cols);
  const flags = played.filter((cell) => game.layout?.[cell] && cell % 2);
  for (const cell of played) if (!game.layout?.[cell]) game = play(game, { type: 'reveal', cell });
  return {
    rows,
    cols,
    cells: game.cells.map((value, cell) => (flags.includes(cell) ? FLAGGED : value)),
  };
}

/** The digits 0 to 9, as seven rows of five bits. */
const FONT = [
  [14, 17, 17, 17, 17, 17, 14],
  [4, 12, 4, 4, 4, 4, 14],
  [14, 17, 1, 2, 4, 8, 31],
  [14, 17, 1, 6, 1, 17, 14],
  [2, 6, 10, 18, 31, 2, 2],
  [31, 16, 30, 1, 1, 17, 14],
  [14, 16, 16, 30, 17, 17, 14],
  [31, 1, 2, 2, 4, 4, 4],
  [14, 17, 17, 14, 17, 17, 14],
  [14, 17, 17, 15, 1, 1, 14],
];

function isInDigit(digit: number, x: number, y: number): boolean {
  const row = FONT[digit][Math.floor((y - 0.19) / 0.09)] ?? 0;
  return [0.25, 0.3].some((left) => {
    const col = Math.floor((x - left) / 0.09);
    return col >= 0 && col < 5 && (row >> (4 - col)) & 1;
  });
}

function flagAt(x: number, y: number): Color | undefined {
  if (x > 0.3 && x < 0.4 && y > 0.2 && y < 0.8) return grey(0);
  return x > 0.3 && Math.abs(y - 0.38) < (0.8 - x) * 0.4 ? [230, 20, 20] : undefined;
}

// prettier-ignore
const INKS: readonly Color[] = [[20, 40, 220], [20, 120, 30], [220, 30, 30], [20, 20, 110], [120, 20, 20], [20, 120, 120], grey(0), grey(110)];
// prettier-ignore
const DOTS: readonly Color[] = [[220, 50, 50], [50, 170, 70], [60, 100, 230], [240, 210, 50], [170, 70, 200]];

const depth = (x: number, y: number): number => Math.min(x, y, 1 - x, 1 - y);
const radius = (x: number, y: number): number => Math.hypot(x - 0.5, y - 0.5);

function withMarks(tile: Skin, inkOf: (digit: number) => Color): Skin {
  return (value, isOdd) => {
    const under = tile(value, isOdd);
    return (x, y) => {
      if (value === FLAGGED) return flagAt(x, y) ?? under(x, y);
      return value > 0 && isInDigit(value, x, y) ? inkOf(value) : under(x, y);
    };
  };
}

const bevels: Skin = (value) => (x, y) => {
  if (value > HIDDEN) return grey(Math.min(x, y) < 0.06 ? 128 : 192);
  return grey(depth(x, y) > 0.12 ? 192 : x + y < 1 ? 255 : 128);
};

export const MINES_SKINS = {
  bevelled: withMarks(bevels, (digit) => INKS[digit - 1]),
  chequered: withMarks(
    (value, isOdd) => () => {
      const shade = isOdd ? 10 : 0;
      return value > HIDDEN
        ? [225 - shade, 205 - shade, 170 - shade]
        : [110 - shade, 170 - shade, 210 - shade];
    },
    (digit) => INKS[digit - 1],
  ),
  oneInk: withMarks(
    (value) => (x, y) => (depth(x, y) < 0.05 ? grey(10) : grey(value > HIDDEN ? 45 : 120)),
    () => grey(240),
  ),
} satisfies Record<string, Skin>;

export const TOGGLE_SKINS = {
  lamps: (value) => (x, y) => (depth(x, y) < 0.06 ? undefined : value ? [250, 215, 60] : grey(70)),
  rings: (value) => (x, y) =>
    radius(x, y) < 0.43 && (value || radius(x, y) > 0.33) ? grey(225) : undefined,
  /** Dark cells are to be turned white, and each holds a small diagram. */
  inked: (value) => (x, y) => {
    const isDiagram = Math.min(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.04 && radius(x, y) < 0.17;
    return grey(depth(x, y) < 0.02 || isDiagram ? 150 : value ? 75 : 255);
  },
  hues: (value) => (x, y) => (depth(x, y) < 0.05 ? undefined : DOTS[value]),
} satisfies Record<string, Skin>;

export const CHAIN_SKINS = {
  discs: (value) => (x, y) => (value && radius(x, y) < 0.46 ? DOTS[value - 1] : undefined),
  merged: (value) => () => DOTS[value - 1],
} satisfies Record<string, Skin>;

/** A table of numbers: a grid, but no board. */
export const TABLE: Skin = (value) => (x, y) =>
  grey(Math.min(x, y) < 0.05 || isInDigit(value, x, y) ? 40 : 250);
