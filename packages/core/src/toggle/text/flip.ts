import { checkSize } from '../../check';
import { fail } from '../../errors';
import { range } from '../../grid';
import { checkOptions, MAX_DENSE_CELLS } from '../options';
import { touched } from '../patterns';
import type { Puzzle } from '../types';

/** The game ID or random seed from Simon Tatham's Flip that the text is, or that it links to. */
export function findFlipId(text: string): string | undefined {
  const id = text
    .trim()
    .replace(/^(game id:\s*|https?:[^\s#]*#)/i, '')
    .replace(/%(3a|2c|23)/gi, decodeURIComponent);
  const startsAsOne = /^\d+x\d+[cr]?(: *[\da-f]+\s*(,|$)|#.+$|:[\da-f]{8})/i;
  return startsAsOne.test(id) ? id : undefined;
}

/** `WxH:MATRIX,GRID`, in hex. Bit `i * N + j` of the matrix says that pressing i touches j. */
export function readFlipId(text: string): Puzzle {
  const id = text.replace(/\s/g, '');
  if (id.includes('#')) {
    fail('invalid-text', 'This is a Flip random seed. Copy the game ID instead: it has a colon');
  }
  const [, width, height, matrix, grid] =
    /^(\d+)x(\d+)[cr]?:([\da-f]+),([\da-f]*)$/i.exec(id) ??
    fail('invalid-text', 'A Flip game ID is WIDTHxHEIGHT:MATRIX,GRID in hex: copy all of it');
  const rows = Number(height);
  const cols = Number(width);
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
