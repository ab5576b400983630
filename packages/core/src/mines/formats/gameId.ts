import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { checkInteger, checkSize } from '../../base/check';
import { asText, checkText, refuseLink } from '../../base/code';
import { fail } from '../../base/errors';
import { range } from '../../base/grid';
import { findGameId } from '../../text/gameId';
import { MAX_CELLS } from '../cells';
import { create, revive } from '../create';
import { play } from '../play';
import type { MinesGame } from '../types';
import { layoutOf } from './layoutOf';
import { refuseReplay } from './replay';

const BODY = /^(?:(\d{1,9}),(\d{1,9}),)?([um]?)([\da-f]*)$/;

/**
 * Reads a game ID from Simon Tatham's Mines, or a link that ends in one, and plays its first click.
 *
 * An ID is `WxH:X,Y,mHEX`, with `uHEX` or bare `HEX` for mines that are not masked. The first
 * click, `X,Y,`, may be absent. One number alone is a square, and other parameters, as in
 * `9x9n10a`, are skipped. An ID with `#` holds only that program's seed, and throws `invalid-text`.
 */
export function fromGameId(text: string): MinesGame {
  refuseReplay(checkText(text));
  const id = findGameId(text);
  if (!id) {
    refuseLink(text);
    fail(
      'invalid-text',
      'This is neither a Minesweeper code nor a Mines game ID. A typed position does not tell ' +
        'where the mines are, so it makes no game: read it with fromPositionText',
    );
  }
  // The other parameters only steer that program's deal.
  const { rows, cols } = id;
  const rest = id.description?.replace(/\s/g, '');
  if (rest === undefined || rest.startsWith('r')) {
    fail(
      'invalid-text',
      'This ID holds only a random seed. In Mines, open a cell, then copy the game ID from "Specific"',
    );
  }
  const body = BODY.exec(rest);
  if (!body) fail('invalid-text', 'A Mines game ID looks like 9x9:4,4,m and then hex digits');
  return asText(() => {
    const size = checkSize(rows, cols, MAX_CELLS);
    const [, x, y, form, hex] = body;
    const digits = Math.ceil(size / 4);
    if (hex.length !== digits) {
      fail('invalid-text', `A ${cols}x${rows} game ID has ${digits} hex digits, not ${hex.length}`);
    }
    const bytes = hexToBytes(digits % 2 ? `${hex}0` : hex);
    if (form === 'm') applyMasks(bytes, size, true);
    const layout = range(size).map((cell) => (bytes[cell >> 3] >> (7 - (cell & 7))) & 1);
    const game = create({ rows, cols, layout });
    if (x === undefined) return game;
    const start =
      checkInteger("the first click's row", Number(y), 0, rows - 1) * cols +
      checkInteger("the first click's column", Number(x), 0, cols - 1);
    if (layout[start]) {
      fail('invalid-text', "The game ID's first click is on a mine: copy it again");
    }
    return play({ ...game, start }, { type: 'reveal', cell: start });
  });
}

/**
 * Writes the board as a masked game ID for Simon Tatham's Mines, with its first click if it has
 * one. It throws `impossible` for a game whose mines are not laid yet.
 */
export function toGameId(game: MinesGame): string {
  const { rows, cols, start } = revive(game);
  const size = rows * cols;
  const bytes = new Uint8Array(Math.ceil(size / 8));
  layoutOf(game).forEach((mine, cell) => (bytes[cell >> 3] |= mine << (7 - (cell & 7))));
  applyMasks(bytes, size, false);
  const click = start === null ? '' : `${start % cols},${Math.floor(start / cols)},`;
  return `${cols}x${rows}:${click}m${bytesToHex(bytes).slice(0, Math.ceil(size / 4))}`;
}

/** Each half of the bytes is masked by hashes of the other. Unmasking takes them in reverse. */
function applyMasks(bytes: Uint8Array, bits: number, unmask: boolean): void {
  const halves = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  if (unmask) halves.reverse();
  for (const [target, source] of [halves, halves.toReversed()]) {
    const seeded = sha1.create().update(source);
    for (let block = 0; block * 20 < target.length; block++) {
      const mask = seeded
        .clone()
        .update(utf8ToBytes(`${block}`))
        .digest();
      target.subarray(block * 20, block * 20 + 20).forEach((_, at, part) => (part[at] ^= mask[at]));
    }
    bytes[bytes.length - 1] &= 0xff << (bytes.length * 8 - bits);
  }
}
