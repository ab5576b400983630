import { checkOneOf } from '../base/check';
import { askFor, fail } from '../base/errors';
import { range } from '../base/grid';
import { readLines } from '../text/lines';
import { GRID_OPTION_NAMES, type GridOptions, type Notation } from '../text/notation';
import { readGrid, type TypedGrid } from '../text/readGrid';
import { COLOR_NAMES } from './colors';
import { create } from './create';
import { MAX_CELLS } from './shape';
import type { ChainGame, Scoring } from './types';

/** For a typed board. Codes and IDs need none of these. */
export interface DecodeOptions extends GridOptions {
  /** What a 0 is. @default a gap, unless a dot would then be in mid-air */
  readonly zero?: 'gap' | 'color' | undefined;
  /** @default 'pairs' */
  readonly scoring?: Scoring | undefined;
}

export const OPTION_NAMES = ['zero', 'scoring', ...GRID_OPTION_NAMES];

const GAP = /^[._·–—⬜⬛-]?$/u;
/** Ways to write the usual colours, each in their order. */
const PALETTES = [COLOR_NAMES, [...'rgbypoc'], [...'🟥🟩🟦🟨🟪🟧'], [...'🔴🟢🔵🟡🟣🟠']];

const NOTATION: Notation = {
  cell: new RegExp(
    `^(?:\\d{1,2}|[12]\\d\\d|[a-z._·–—-]|\\p{Extended_Pictographic}|${COLOR_NAMES.join('|')})$`,
    'iu',
  ),
  alphabets: [/[A-Z]/, /[a-z]/],
  mixesDigits: false,
  shortestHeader: 4,
  advice: 'a digit or a letter for each colour, and . for a gap',
  maxCells: MAX_CELLS,
};

/** Reads a grid of digits, letters or emoji, top row first. */
export function fromTypedBoard(text: string, options: DecodeOptions): ChainGame {
  const { zero, scoring } = options;
  if (zero !== undefined) checkOneOf('zero', zero, ['gap', 'color']);
  if (/^\s*</.test(text)) fail('invalid-text', 'This is XML: read it with fromXml');
  const lines = readLines(text, MAX_CELLS);
  // Any word would do as a row of letters, but one alone is no board.
  if (lines.length === 1 && /^[a-z ]+$/i.test(lines[0].text) && !options.rows && !options.cols) {
    askFor(
      'rows',
      'This is not a Big Chain code, a Same Game ID or a grid with one row a line. ' +
        'For a board of letters on one line, set the option rows',
    );
  }
  const grid = readGrid(lines, NOTATION, options, true);
  if (!options.headers) checkEndRows(grid);
  const colors = [...new Set(grid.cells)].filter((sign) => !GAP.test(sign));
  const colorOf = colors.every(isNumber) ? byNumber(grid, colors, zero) : bySign(grid, colors);
  const cells = grid.cells.map((sign) => (GAP.test(sign) ? 0 : colorOf(sign)));
  const colorCount = cells.reduce((most, color) => Math.max(most, color), grid.count || 1);
  return create({ rows: grid.rows, cols: grid.cols, cells, colorCount, scoring });
}

function isNumber(sign: string): boolean {
  return /\d/.test(sign);
}

/** A word as long as a row would pass for one, but for its letters that no other row has. */
function checkEndRows({ rows, cols, cells, placeOf }: TypedGrid): void {
  if (rows < 4) return;
  for (const start of [0, cells.length - cols]) {
    const others = new Set(cells.filter((_, at) => at < start || at >= start + cols));
    const row = new Set(cells.slice(start, start + cols));
    const own = [...row].filter((sign) => /^[a-z]$/.test(sign) && !others.has(sign));
    if (own.length < 3) continue;
    askFor(
      'headers',
      `No other row has the letters of ${placeOf(start)}, so it could be a note: remove it, ` +
        `or set the option headers to ${start ? '' : "'top' or "}'none'`,
    );
  }
}

function byNumber(
  grid: TypedGrid,
  colors: string[],
  zero: DecodeOptions['zero'],
): (sign: string) => number {
  const numbers = colors.map(Number);
  const isFromZero = numbers.includes(0) && (zero ?? guessZero(grid, numbers)) === 'color';
  return (sign) => Number(sign) + Number(isFromZero);
}

function guessZero(grid: TypedGrid, numbers: number[]): 'gap' | 'color' {
  const { cells, cols, count } = grid;
  if (cells.some((sign) => GAP.test(sign))) return 'color';
  const isZero = cells.map((sign) => Number(sign) === 0);
  if (isZero.some((zero, cell) => zero && cell >= cols && !isZero[cell - cols])) return 'color';

  // The zeros could be gaps, unless play would have closed them up or could not have left them.
  const bottom = isZero.slice(-cols);
  const isClosed = range(cols - 1).every((col) => !bottom[col] || bottom[col + 1]);
  const highest = Math.max(...numbers);
  const isLikely = highest > 0 && isZero.filter(Boolean).length > 1 && count !== highest + 1;
  if (isClosed && (isLikely || count === highest)) return 'gap';
  askFor(
    'zero',
    "0 could be a colour or a gap here: type . for a gap, or set the option zero to 'color' or 'gap'",
  );
}

function bySign(grid: TypedGrid, colors: string[]): (sign: string) => number {
  const digit = colors.find(isNumber);
  if (digit) {
    const [one, other] = [digit, colors.find((sign) => !isNumber(sign)) as string].map(
      (sign) => `"${sign}" in ${grid.placeOf(grid.cells.indexOf(sign))}`,
    );
    fail('invalid-text', `The board mixes ${one} and ${other}: use digits or letters, not both`);
  }
  const palette = PALETTES.find((signs) => colors.every((sign) => signs.includes(sign)));
  const order = palette ?? colors.toSorted();
  const numbers = new Map(order.map((sign, at) => [sign, at + 1]));
  return (sign) => numbers.get(sign) as number;
}
