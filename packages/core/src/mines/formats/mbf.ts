import { asText, MAX_TEXT_LENGTH } from '../../base/code';
import { fail } from '../../base/errors';
import { checkBytes, type Bytes } from '../../text/bytes';
import { indexesOf } from '../cells';
import { create, revive } from '../create';
import type { MinesGame } from '../types';
import { layoutOf } from './layoutOf';
import { refuseReplay } from './replay';

const MAX_SIDE = 255;
const HEADER = 4;

/**
 * Writes the mines as the bytes of an MBF file, which holds neither progress nor the first click.
 * It throws `impossible` for a game whose mines are not laid yet, and `too-large` past 255 cells a
 * side.
 */
export function toMbf(game: MinesGame): Uint8Array<ArrayBuffer> {
  const { rows, cols, mines } = revive(game);
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    fail('too-large', `An MBF file holds at most ${MAX_SIDE} rows and columns`);
  }
  const places = indexesOf(layoutOf(game), 1).flatMap((cell) => [
    cell % cols,
    Math.floor(cell / cols),
  ]);
  return Uint8Array.from([cols, rows, mines >> 8, mines & 255].concat(places));
}

/**
 * Reads an MBF file, the Minesweeper Board Format, as a game that has not begun. `file` is an
 * `ArrayBuffer`, a typed array or a list of bytes.
 *
 * The format is a width byte, a height byte, the number of mines in two bytes (high first), and
 * then an x byte and a y byte for each mine. Any other file throws `invalid-text`. Replays (AVF,
 * RMV, MVF and EVF) are not read, and get a message that says so.
 */
export function fromMbf(file: Bytes): MinesGame {
  const bytes = checkBytes(file, 'an MBF file', MAX_TEXT_LENGTH);
  const { length } = bytes;
  if (length < HEADER) fail('invalid-text', 'This is too short for an MBF file');
  const [cols, rows, high, low] = bytes;
  const mines = high * 256 + low;
  const expected = HEADER + 2 * mines;
  // MBF has no signature, so its length is what tells it from other files.
  if (length !== expected) {
    refuseReplay(bytes);
    if (length > HEADER + 2 * MAX_SIDE ** 2) fail('too-large', 'This is too long for an MBF file');
    fail(
      'invalid-text',
      `This is no whole MBF file: one of ${mines} mines has ${expected} bytes, not ${length}. ` +
        'If it is a replay (AVF, RMV, MVF or EVF), those are not read',
    );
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
