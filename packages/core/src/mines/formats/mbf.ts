import { checkCells } from '../../check';
import { asText } from '../../code';
import { fail } from '../../errors';
import { indexesOf } from '../cells';
import { create } from '../create';
import { checkShape } from '../shape';
import type { MinesGame } from '../types';
import { layoutOf } from './layoutOf';

const MAX_SIDE = 255;
const HEADER = 4;

/** The layout as an MBF file, which holds neither progress nor the first click. */
export function toMbf(game: MinesGame): Uint8Array<ArrayBuffer> {
  checkShape(game);
  const { rows, cols, mines } = game;
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    fail('too-large', `An MBF file holds at most ${MAX_SIDE} rows and columns`);
  }
  const places = indexesOf(layoutOf(game), 1).flatMap((cell) => [
    cell % cols,
    Math.floor(cell / cols),
  ]);
  return Uint8Array.from([cols, rows, mines >> 8, mines & 255].concat(places));
}

/** Reads the bytes of an MBF file as a game that has not begun. */
export function fromMbf(file: ArrayBuffer | ArrayLike<number>): MinesGame {
  if (!file || typeof file !== 'object') fail('invalid-text', 'Expected the bytes of an MBF file');
  const list = 'length' in file ? file : new Uint8Array(file);
  const { length } = list;
  if (length > HEADER + 2 * MAX_SIDE ** 2) fail('too-large', 'This is too long for an MBF file');
  if (!(length >= HEADER)) fail('invalid-text', 'This is too short for an MBF file');
  const bytes = asText(() => checkCells('the bytes', list, length, 255));
  const [cols, rows, high, low] = bytes;
  const mines = high * 256 + low;
  const expected = HEADER + 2 * mines;
  if (length !== expected) {
    fail('invalid-text', `An MBF file of ${mines} mines has ${expected} bytes, not ${length}`);
  }
  const layout = Array<number>(rows * cols).fill(0);
  for (let at = HEADER; at < expected; at += 2) {
    const [x, y] = [bytes[at], bytes[at + 1]];
    const mine = `The mine at column ${x + 1}, row ${y + 1}`;
    if (x >= cols || y >= rows) fail('invalid-text', `${mine} is off the ${cols}x${rows} board`);
    if (layout[y * cols + x]++) fail('invalid-text', `${mine} is listed twice`);
  }
  return asText(() => create({ rows, cols, layout }));
}
