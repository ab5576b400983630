import { describe, expect, test } from 'vitest';
import { range } from '../base/grid';
import { pointAt, readPicture } from '.';
import { createCanvas, grey, paint, paste, photograph, tilted } from './testing/canvas';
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

const MARGIN = 50;
const GAMES = {
  toggle: [randomBoard(5, 6, 2, 'toggle'), TOGGLE_SKINS.lamps, 36],
  mines: [minesBoard(9, 10, 16, 'mines'), MINES_SKINS.bevelled, 24],
  chain: [chainBoard(7, 9, 4, 'chain'), CHAIN_SKINS.discs, 26],
};
const KINDS = Object.keys(GAMES);
const SURE = { doubtful: [], maybePart: false };

function pageOf(board, skin, pitch, width = pitch) {
  const size = [board.cols * width, board.rows * pitch].map((side) => side + 2 * MARGIN);
  const canvas = createCanvas(...size, grey(24));
  drawBoard(canvas, board, skin, [MARGIN, MARGIN], pitch, width);
  return canvas;
}

const photoOf = (canvas, degrees, lean) =>
  photograph(canvas, tilted(canvas, degrees, lean), canvas.width, canvas.height);

const cutAt = ({ width, data }, height) => ({
  width,
  height,
  data: data.slice(0, width * height * 4),
});

function expectRead(picture, kind, board = GAMES[kind][0]) {
  const reading = readPicture(picture, { kind });
  expect(reading).toMatchObject({ rows: board.rows, cols: board.cols, ...SURE });
  const cells = reading.cells.map((value, cell) => (reading.flags.includes(cell) ? -2 : value));
  const named = (values) =>
    kind === 'chain' ? values.map((value) => value && values.indexOf(value) + 1) : values;
  expect(named(cells)).toEqual(named(board.cells));
  return reading;
}

describe.each(KINDS)('a %s board', (kind) => {
  const [board, skin, pitch] = GAMES[kind];
  const page = pageOf(board, skin, pitch);

  test.each([
    [2, 0],
    [-8, 0],
    [4, 0.08],
  ])('is read turned by %i°, with a lean of %f', (degrees, lean) => {
    const { corners } = expectRead(photoOf(page, degrees, lean), kind);
    const [x, y] = corners[2];
    const seen = pointAt(tilted(page, degrees, lean), x / page.width, y / page.height);
    expect(Math.hypot(page.width - MARGIN - seen[0], page.height - MARGIN - seen[1])).toBeLessThan(
      4,
    );
  });

  test('is read with cells twice as wide as high', () => {
    expectRead(pageOf(board, skin, pitch, 2 * pitch), kind);
  });

  test.each([0.9, 1, 1.5])('is not taken for the whole with %f rows cut off', (lost) => {
    const cut = cutAt(page, Math.round(page.height - MARGIN - lost * pitch));
    const { rows, cols, doubtful, maybePart } = readPicture(cut, { kind });
    expect(maybePart).toBe(true);
    expect(doubtful).toContain(rows * cols - 1);
  });

  test('is not taken for the whole under a window', () => {
    const covered = { ...page, data: page.data.slice() };
    const top = page.height - MARGIN - 1.5 * pitch;
    paint(covered, [0, top, page.width, page.height], () => grey(235));
    expect(readPicture(covered, { kind }).maybePart).toBe(true);
  });
});

test.each([
  ['diamond', (row, col) => Math.abs(row - 3) + Math.abs(col - 3) > 3],
  ['cross', (row, col) => Math.abs(row - 3) > 1 && Math.abs(col - 3) > 1],
  ['ring', (row, col) => row === 3 && col === 3],
  ['ragged shape', (row, col) => (3 * row + col * col) % 7 === 2],
])('the holes of a %s are read', (name, isHole) => {
  const holes = range(49).filter((cell) => isHole(Math.floor(cell / 7), cell % 7));
  const { cells } = randomBoard(7, 7, 2, name);
  const board = {
    rows: 7,
    cols: 7,
    holes,
    cells: cells.map((lit, cell) => (holes.includes(cell) ? 0 : lit)),
  };
  const page = pageOf(board, TOGGLE_SKINS.lamps, 30);
  for (const picture of [page, photoOf(page, 5, 0)]) {
    expect(expectRead(picture, 'toggle', board)).toMatchObject({ holes, states: 2 });
  }
  for (const stub of [3, 7, 15]) {
    expect(readPicture(cutAt(page, MARGIN + 6 * 30 + stub), { kind: 'toggle' }).maybePart).toBe(
      true,
    );
  }
});

test('a photo is read on an upright page', () => {
  const page = createCanvas(560, 320, grey(245));
  paste(page, photoOf(pageOf(...GAMES.toggle), 6, 0), 20, 20);
  drawBoard(page, randomBoard(8, 6, 10, 'table'), TABLE, [380, 20], 24);
  expectRead(page, 'toggle');
});

test('cells of 16 px are read on a 5K screen', () => {
  const screen = {
    width: 5120,
    height: 2880,
    data: new Uint8ClampedArray(5120 * 2880 * 4).fill(255),
  };
  paste(screen, pageOf(GAMES.mines[0], MINES_SKINS.bevelled, 16), 3001, 1703);
  expectRead(screen, 'mines');
}, 60_000);
