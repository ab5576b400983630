import { checkSize } from '../../base/check';
import { fail } from '../../base/errors';
import { range } from '../../base/grid';
import { findGameId, type GameId } from '../../text/gameId';
import { checkOptions, MAX_DENSE_CELLS } from '../rules/options';
import { touched } from '../rules/describe';
import type { Puzzle } from '../types';

/** The ID from Simon Tatham's Flip that the text ends in. A title or a row may hold a colon too. */
export function findFlipId(text: string): GameId | undefined {
  const id = findGameId(text);
  if (!id) return undefined;
  const { hasHeight, description } = id;
  if (description === undefined) return hasHeight || !text.trim().includes('\n') ? id : undefined;
  const start = hasHeight ? /^ *[\da-f]+\s*(,|$)|^[\da-f]{8}/ : /^[\da-f]{4}[\da-f\s]*,|^\w,\w$/;
  return start.test(description) ? id : undefined;
}

/** `MATRIX,GRID`, in hex. Bit `i * N + j` of the matrix says that pressing i touches j. */
export function readFlipId({ rows, cols, description }: GameId): Puzzle {
  if (description === undefined) {
    fail('invalid-text', 'This is a Flip random seed. Copy the game ID instead: it has a colon');
  }
  const [, matrix, grid] =
    /^([\da-f]+),([\da-f]*)$/.exec(description.replace(/\s/g, '')) ??
    fail('invalid-text', 'A Flip game ID is WIDTHxHEIGHT:MATRIX,GRID in hex: copy all of it');
  const size = checkSize(rows, cols, MAX_DENSE_CELLS);
  const touches = readBits('matrix', matrix, size * size);
  const cells = range(size);
  const effects = cells.map((press) => cells.filter((cell) => touches(press * size + cell)));
  const puzzle = checkOptions({
    rows,
    cols,
    goal: 'off',
    cells: cells.map(readBits('grid', grid, size)),
  });
  const isPlus = effects.every((list, press) => {
    const plus = touched(puzzle, press);
    return list.length === plus.length && list.every((cell) => plus.includes(cell));
  });
  return isPlus ? puzzle : checkOptions({ ...puzzle, effects });
}

function readBits(name: string, hex: string, count: number): (index: number) => number {
  const digits = Math.ceil(count / 4);
  if (hex.length !== digits) {
    fail('invalid-text', `The Flip ID's ${name} has ${hex.length} digits, and needs ${digits}`);
  }
  const values = Uint8Array.from(hex, (digit) => parseInt(digit, 16));
  return (index) => (values[index >> 2] >> (3 - (index & 3))) & 1;
}
