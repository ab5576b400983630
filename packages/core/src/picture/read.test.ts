import { describe, expect, test } from 'vitest';
import { create as createChain } from '../chain';
import { probabilities } from '../mines';
import { range } from '../base/grid';
import { coded } from '../testing/errors';
import { create, play, solve } from '../toggle';
import { pointAt, readPicture } from '.';
import { createCanvas, grey, paint, paste, photograph } from './testing/canvas';
import {
  CHAIN_SKINS,
  chainBoard,
  drawBoard,
  MINES_SKINS,
  minesBoard,
  randomBoard,
  TABLE,
  TOGGLE_SKINS,
} from './testing/skins';

/** A page with the board on it, and a table beside it. */
function screenshot(board, skin, pitch, page = grey(24)) {
  const canvas = createCanvas(
    Math.ceil(board.cols * pitch) + 260,
    Math.ceil(board.rows * pitch) + 110,
    page,
  );
  const box = drawBoard(canvas, board, skin, [41.5, 62], pitch);
  drawBoard(canvas, randomBoard(5, 6, 10, 'table'), TABLE, [box[2] + 90, 50], 24);
  return { canvas, box };
}

const withFlags = ({ cells, flags }) =>
  cells.map((value, cell) => (flags.includes(cell) ? -2 : value));
/** Numbers the values in the order in which they come, but for 0. */
const renumber = (cells) => cells.map((value) => [...new Set([0, ...cells])].indexOf(value));

describe('a toggle board', () => {
  const board = randomBoard(5, 6, 2, 'toggle');

  test.each(['lamps', 'rings'])('of %s is found, and read with no doubt', (name) => {
    const { canvas, box } = screenshot(board, TOGGLE_SKINS[name], 47.3);
    const reading = readPicture(canvas, { kind: 'toggle' });
    expect(reading).toMatchObject({
      ...board,
      states: 2,
      flags: [],
      doubtful: [],
      holes: [],
      maybeSwapped: false,
      maybePart: false,
    });
    expect(reading.groups).toEqual(board.cells);
    box.forEach((length, index) => expect(Math.abs(reading.box[index] - length)).toBeLessThan(4));
  });

  test('whose goal is all white gives presses that win, and says that it may be swapped', () => {
    const solved = create({ rows: 5, cols: 5, cells: Array(25).fill(0), goal: 'on' });
    const dealt = [0, 7, 8, 13, 21].reduce((puzzle, cell) => play(puzzle, cell), solved);
    const { canvas } = screenshot(dealt, TOGGLE_SKINS.inked, 48, grey(230));
    const { rows, cols, cells, doubtful, maybeSwapped } = readPicture(canvas, { kind: 'toggle' });
    const { moves } = solve(create({ rows, cols, cells, goal: 'off' }));
    expect(moves.reduce((puzzle, cell) => play(puzzle, cell), dealt).cells).toEqual(solved.cells);
    expect([doubtful, maybeSwapped]).toEqual([range(25), true]);
  });

  test('may have three states', () => {
    const three = randomBoard(5, 5, 3, 'three');
    const reading = readPicture(screenshot(three, TOGGLE_SKINS.hues, 40).canvas, {
      kind: 'toggle',
    });
    const shifted = (cells) => renumber(cells.map((value) => value + 1));
    expect(shifted(reading.cells)).toEqual(shifted(three.cells));
    expect(reading).toMatchObject({ states: 3, maybeSwapped: true });
  });

  test('doubts a cell that is half lit, and gives it a group of its own', () => {
    const { canvas } = screenshot(board, TOGGLE_SKINS.lamps, 50);
    paint(canvas, [94.5, 115, 44, 44], () => [150, 135, 66]);
    const { doubtful, groups, states } = readPicture(canvas, { kind: 'toggle' });
    expect([doubtful, states]).toEqual([[7], 2]);
    expect(groups.filter((group) => group === groups[7])).toHaveLength(1);
  });

  test('is read on a transparent page, and in a picture too large to search as it is', () => {
    const canvas = { width: 2400, height: 1500, data: new Uint8ClampedArray(2400 * 1500 * 4) };
    const { canvas: part } = screenshot(board, TOGGLE_SKINS.lamps, 60);
    paste(canvas, part, 1000, 700);
    const reading = readPicture(canvas, { kind: 'toggle' });
    expect(reading).toMatchObject(board);
    expect(Math.abs(reading.box[0] - 1041.5)).toBeLessThan(5);
    expect(canvas.data[0]).toBe(0);
  });
});

describe('a Minesweeper board', () => {
  test.each([
    ['bevelled', 16, 30, 99, 17.6],
    ['chequered', 10, 12, 22, 31.25],
    ['oneInk', 12, 12, 45, 24],
  ])('%s, %i by %i, is read with no doubt', (name, rows, cols, mines, pitch) => {
    const board = minesBoard(rows, cols, mines, name);
    const reading = readPicture(screenshot(board, MINES_SKINS[name], pitch, grey(245)).canvas, {
      kind: 'mines',
    });
    expect(reading).toMatchObject({ rows, cols, doubtful: [] });
    expect(withFlags(reading)).toEqual(board.cells);
    const { cells, flags, groups } = reading;
    const chances = probabilities({ rows, cols, mines, cells, flags });
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(mines);
    expect(groups.map((group) => board.cells[groups.indexOf(group)])).toEqual(board.cells);
    expect(new Set(groups).size).toBeLessThanOrEqual(2 * new Set(board.cells).size);
  });

  test('is found beside a larger table of digits', () => {
    const board = minesBoard(16, 30, 99, 'b');
    const canvas = createCanvas(1100, 760, grey(28));
    drawBoard(canvas, board, MINES_SKINS.bevelled, [90, 70], 16);
    drawBoard(canvas, randomBoard(20, 14, 10, 'large'), TABLE, [640, 120], 30);
    expect(withFlags(readPicture(canvas, { kind: 'mines' }))).toEqual(board.cells);
  });

  test('that has not been started is all hidden', () => {
    const board = { rows: 9, cols: 9, cells: Array(81).fill(-1) };
    const { canvas } = screenshot(board, MINES_SKINS.bevelled, 24);
    expect(readPicture(canvas, { kind: 'mines' })).toMatchObject({ ...board, doubtful: [] });
  });

  test('doubts a number that no layout fits', () => {
    const board = minesBoard(9, 9, 10, 'slip');
    const cells = board.cells.with(18, 7);
    const { canvas } = screenshot({ ...board, cells }, MINES_SKINS.bevelled, 24);
    expect(readPicture(canvas, { kind: 'mines' }).doubtful).toContain(18);
  });
});

describe('a Big Chain board', () => {
  const board = chainBoard(9, 13, 4, 'chain');

  test.each(['discs', 'merged'])('of %s dots is read as create takes it', (name) => {
    const reading = readPicture(screenshot(board, CHAIN_SKINS[name], 26.5).canvas, {
      kind: 'chain',
    });
    const { rows, cols, cells, doubtful } = reading;
    expect(renumber(createChain({ rows, cols, cells }).cells)).toEqual(renumber(board.cells));
    expect(doubtful).toEqual([]);
  });

  test('with a dot in mid-air is settled, and doubted there', () => {
    const cells = board.cells.with(8 * 13, 0);
    const { canvas, box } = screenshot({ ...board, cells }, CHAIN_SKINS.discs, 26);
    const reading = readPicture(canvas, { kind: 'chain', box, rows: 9, cols: 13 });
    expect(createChain({ rows: 9, cols: 13, cells: reading.cells }).cells[0]).toBe(0);
    expect(reading.doubtful).toContain(8 * 13);
  });
});

describe('hints', () => {
  const board = minesBoard(9, 11, 18, 'hints');
  const { canvas, box } = screenshot(board, MINES_SKINS.bevelled, 28);

  test.each([{}, { rows: 9 }, { rows: 9, cols: 11 }])('a rough box with %o', (counts) => {
    const rough = [box[0] - 3, box[1] + 2, box[2] + 5, box[3] - 4];
    const reading = readPicture(canvas, { kind: 'mines', box: rough, ...counts });
    expect(withFlags(reading)).toEqual(board.cells);
    expect(reading.box).toEqual(rough);
  });

  test('rows and columns choose between two boards', () => {
    const page = createCanvas(600, 340, grey(24));
    const small = randomBoard(4, 4, 2, 'small');
    drawBoard(page, randomBoard(6, 6, 2, 'large'), TOGGLE_SKINS.lamps, [20, 20], 48);
    drawBoard(page, small, TOGGLE_SKINS.lamps, [400, 60], 37);
    expect(readPicture(page, { kind: 'toggle' }).rows).toBe(6);
    expect(readPicture(page, { kind: 'toggle', rows: 4, cols: 4 })).toMatchObject(small);
  });

  describe('a size that the picture belies', () => {
    const five = screenshot(randomBoard(5, 5, 2, 'five'), TOGGLE_SKINS.lamps, 48);

    test.each([
      { rows: 7 },
      { cols: 7 },
      { rows: 7, cols: 7, box: five.box },
      { rows: 5, cols: 4, box: five.box },
      { rows: 10, cols: 10, box: five.box },
      { rows: 1, cols: 5, box: five.box },
    ])('is named, and puts every cell in doubt: %j', (hints) => {
      const { seenSize, doubtful } = readPicture(five.canvas, { kind: 'toggle', ...hints });
      expect(seenSize).toEqual({ rows: 5, cols: 5 });
      expect(doubtful).toEqual(range((hints.rows ?? 5) * (hints.cols ?? 5)));
    });

    test.each([
      [5, 5],
      [2, 2],
      [1, 7],
      [6, 1],
    ])('is not seen on a true board of %i by %i', (rows, cols) => {
      const { canvas, box } = screenshot(randomBoard(rows, cols, 2, 'a'), TOGGLE_SKINS.rings, 36);
      expect(readPicture(canvas, { kind: 'toggle', box, rows, cols }).seenSize).toBeUndefined();
    });
  });

  test('corners straighten a photo', () => {
    const view = [
      [-10, 0],
      [440, 40],
      [400, 350],
      [10, 380],
    ];
    const photo = photograph(canvas, view, 500, 420);
    const spots = range(500 * 420).map((at) => [at % 500, Math.floor(at / 500)]);
    const seen = spots.map(([x, y]) => pointAt(view, x / 500, y / 420));
    const { corners: upright } = readPicture(canvas, { kind: 'mines' });
    const corners = upright.map(
      ([x, y]) => spots[seen.findIndex((at) => Math.hypot(at[0] - x, at[1] - y) < 1)],
    );
    const reading = readPicture(photo, { kind: 'mines', corners });
    expect(withFlags(reading)).toEqual(board.cells);
    expect(reading.corners).toEqual(corners);
  });
});

describe('bad input', () => {
  const blank = createCanvas(120, 90, grey(200));
  const kinds = ['toggle', 'mines', 'chain'];

  test.each(kinds)('a picture with no %s board is refused', (kind) => {
    const table = createCanvas(400, 300, grey(250));
    drawBoard(table, randomBoard(8, 10, 10, 'sums'), TABLE, [30, 20], 30);
    const noise = createCanvas(200, 200, grey(0));
    drawBoard(noise, randomBoard(200, 200, 256, 'noise'), (value) => () => grey(value), [0, 0], 1);
    for (const picture of [
      blank,
      table,
      noise,
      createCanvas(1, 1, grey(0)),
      createCanvas(5000, 1, grey(0)),
    ]) {
      expect(() => readPicture(picture, { kind })).toThrow(coded('invalid-picture', /No .* board/));
    }
    expect(() => readPicture(blank, { kind, box: [10, 10, 80, 60] })).toThrow(
      coded('invalid-picture'),
    );
  });

  test.each(kinds)('any size that is given for a %s board is read', (kind) => {
    for (const [rows, cols, box] of [
      [1, 1, [0, 0, 1, 1]],
      [1, 7, [-5, -5, 130, 99]],
      [30, 2, [3, 3, 9, 9]],
    ]) {
      const { cells, groups, doubtful } = readPicture(blank, { kind, box, rows, cols });
      expect([cells.length, groups.length]).toEqual([rows * cols, rows * cols]);
      expect(doubtful).toHaveLength(rows * cols);
    }
  });

  test('past 50 megapixels, the pixels are not looked at', () => {
    const huge = { width: 10_000, height: 5001, data: [] };
    expect(() => readPicture(huge, { kind: 'mines' })).toThrow(coded('too-large', /50 megapixels/));
  });

  const kind = 'toggle';
  test.each([
    [undefined, { kind }, /picture/],
    [{ width: 2, height: 2 }, { kind }, /data/],
    [{ width: 1, height: 1, data: [0, 0, 0, 1n] }, { kind }, /data/],
    [{ ...blank, width: 119 }, { kind }, /length of data/],
    [{ ...blank, height: NaN }, { kind }, /height/],
    [blank, undefined, /options/],
    [blank, {}, /kind/],
    [blank, { kind, columns: 5 }, /cols/],
    [blank, { kind, rows: 101 }, /rows/],
    [blank, { kind, states: 1 }, /states/],
    [blank, { kind, box: null }, /box/],
    [blank, { kind, box: [0, 0, '9', 9] }, /box/],
    [blank, { kind, box: [0, 0, 0, 9] }, /box/],
    [blank, { kind, box: [500, 0, 9, 9] }, /outside/],
    [blank, { kind, box: [0, 0, 9, 9], corners: [] }, /not both/],
    [blank, { kind, corners: [1, 2, 3, 4] }, /corner/],
    [
      blank,
      {
        kind,
        corners: [
          [0, 0],
          [9, 9],
          [9, 0],
          [0, 9],
        ],
      },
      /clockwise/,
    ],
  ])('arguments %# are refused', (picture, options, cause) => {
    expect(() => readPicture(picture, options)).toThrow(coded('invalid-option', cause));
  });

  test('pointAt refuses what are no corners', () => {
    expect(() => pointAt(undefined, 0, 0)).toThrow(coded('invalid-option', /corners/));
  });
});
