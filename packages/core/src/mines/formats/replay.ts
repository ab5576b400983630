import { fail } from '../../base/errors';

/** Enough for the mines of the largest board, which come before an AVF's own text. */
const START_LENGTH = 20_000;

/** How each format's files start, with a byte a character. Only the first two have a signature. */
/* eslint-disable no-control-regex */
const REPLAYS = [
  { name: 'an RMV', start: /^\*rmv/ },
  { name: 'an MVF', start: /^\x11M/ },
  // After four bytes the level, then the mines, then the level and the date in brackets.
  { name: 'an AVF', start: /^[^]{5}[\x03-\x06][^]*?\[\d\|/ },
  // A version and a few numbers, then the name of the program, ended by a zero.
  { name: 'an EVF', start: /^[\0-\x05][^]{8,40}?[^\0-\x1f]{4,80}\0/ },
];
/* eslint-enable no-control-regex */

/** Players keep their games as replays, so those are the files that they try first. */
export function refuseReplay(file: string | Uint8Array): void {
  const head = file.slice(0, START_LENGTH);
  const text = typeof head === 'string' ? head : String.fromCharCode(...head);
  const replay = REPLAYS.find(({ start }) => start.test(text));
  if (replay) {
    fail(
      'invalid-text',
      `This looks like ${replay.name} file, the replay of a Minesweeper game. Replays are not ` +
        'read: save its board as an MBF file, or type the position',
    );
  }
}
