import { checkOneOf } from '../base/check';
import { fail } from '../base/errors';
import { range } from '../base/grid';
import { ask, quote, repliesFor } from '../text/ask';
import { checkMeanings, signsNamedIn } from '../text/legend';
import { readLines } from '../text/lines';
import { GRID_OPTION_NAMES, type GridOptions, type Notation } from '../text/notation';
import { readGrid, type TypedGrid } from '../text/readGrid';
import { COLOR_NAMES } from './colors';
import { create } from './create';
import { MAX_CELLS } from './shape';
import type { ChainGame, Scoring } from './types';

type Meaning = 'gap' | 'color';

/**
 * Settles what a typed board leaves open, for {@link decode}. A code or a game ID leaves nothing
 * open.
 */
export interface DecodeOptions extends GridOptions {
  /** Whether a `0` is a gap or a colour. @default a gap, unless a dot would then be in mid-air */
  readonly zero?: 'gap' | 'color' | undefined;
  /** What other signs mean, as in `{ '#': 'gap' }`. @default told from the text */
  readonly signs?: Readonly<Record<string, 'gap' | 'color'>> | undefined;
  /** The rule that a typed board is scored by. A code or an ID names its own. @default 'pairs' */
  readonly scoring?: Scoring | undefined;
}

export const OPTION_NAMES = ['zero', 'scoring', ...GRID_OPTION_NAMES];

const GAP = /^[._·–—-]?$/;
const COLOR = /^([1-9]\d?|[12]\d\d|\p{L}|\p{Extended_Pictographic})$/u;
/** Dots fall, so a board that is turned over is another game. */
const OTHER_ORDER =
  /\b(bottom( row)? (first|up|to top)|upside.down|transposed|column by column|is (a|one) column)\b/i;
/** Ways to write the usual colours, each in their order. */
const PALETTES = [COLOR_NAMES, [...'rgbypoc'], [...'🟥🟩🟦🟨🟪🟧'], [...'🔴🟢🔵🟡🟣🟠']];

const NOTATION: Notation = {
  isCell: (sign) =>
    COLOR.test(sign) || GAP.test(sign) || /^0\d?$/.test(sign) || COLOR_NAMES.includes(sign),
  isComplete: () => true,
  blanks: [],
  meanings: {
    gap: 'gap|empty|blank|none|nothing|hole|space|removed',
    color: 'color|colour|black|white|brown|grey|gray',
    ...Object.fromEntries(COLOR_NAMES.map((name) => [name, name])),
  },
  mixesSigns: false,
  maxCells: MAX_CELLS,
};

const isNumber = (sign: string): boolean => /^\d/.test(sign);

/** Reads a grid of digits, letters or other signs, top row first. */
export function fromTypedBoard(text: string, options: DecodeOptions): ChainGame {
  const { zero, scoring } = options;
  const named = checkMeanings<Meaning>(options.signs, ['gap', 'color']);
  if (zero !== undefined) named.set('0', checkOneOf('zero', zero, ['gap', 'color']));
  if (/^\s*<[?!a-z]{2}/i.test(text) && /<\/|\/>/.test(text))
    fail('invalid-text', 'This is XML: read it with fromXml');
  const grid = withoutMargin(readGrid(readLines(text, NOTATION), NOTATION, { ...options, named }));
  const { rows, cols } = grid;
  const turned = grid.remarks.find(({ text }) => OTHER_ORDER.test(text.slice(0, 1000)));
  if (turned) {
    const fault = `${quote(turned.typed)} in ${turned.name} may give the rows another order`;
    fail('invalid-text', `${fault}: type one row a line, top row first, without that remark`);
  }
  // Any word would do as a row of letters, but one alone is no board.
  if (
    rows === 1 &&
    grid.signs.every((sign) => /^\p{L}$/u.test(sign)) &&
    !options.rows &&
    !options.cols
  ) {
    const shapes = range(cols)
      .filter((low) => low > 1 && cols % low === 0)
      .slice(0, 12);
    const replies = repliesFor(
      'rows',
      ...[...shapes, 1].map((low): [number, string] => [
        low,
        `${low > 1 ? `${low} rows` : 'One row'} of ${cols / low}`,
      ]),
    );
    ask(
      'rows',
      'This is not a Big Chain code, a Same Game ID or a grid with one row a line. It may be a board of letters on one line',
      replies,
    );
  }
  const gaps = gapsOf(grid, named);
  const numbers = numbersOf(
    grid,
    grid.signs.filter((sign) => !gaps.includes(sign)),
    named,
  );
  const cells = grid.cells.map((sign) => numbers.get(sign) ?? 0);
  const colorCount = Math.max(grid.count || 1, ...numbers.values());
  const game = create({ rows, cols, cells, colorCount, scoring });
  grid.report(grid.signs.map((sign) => [sign, gaps.includes(sign) ? 'gap' : 'color']));
  return game;
}

/** Dots fall down and to the left, so blanks below or left of them all are no gaps. */
function withoutMargin(grid: TypedGrid): TypedGrid {
  const rows = Math.floor(grid.cells.findLastIndex(Boolean) / grid.cols) + 1;
  const left = grid.cells.slice((rows - 1) * grid.cols).findIndex(Boolean);
  const isMargin = (cell: number): boolean => cell % grid.cols < left || cell >= rows * grid.cols;
  if ((!left && rows === grid.rows) || grid.cells.some((sign, cell) => sign && isMargin(cell)))
    return grid;
  return {
    ...grid,
    rows,
    cols: grid.cols - left,
    cells: grid.cells.filter((_, cell) => !isMargin(cell)),
  };
}

/** The signs that are gaps: as the caller says, else as the text does, else the one that is plain. */
function gapsOf(grid: TypedGrid, given: ReadonlyMap<string, Meaning>): string[] {
  const { signs, cells, cols } = grid;
  const spokenOf = grid.remarks.flatMap((line) => signsNamedIn(line, signs, NOTATION));
  const stated = (sign: string): string | undefined =>
    given.get(sign) ?? (spokenOf.includes(sign) ? undefined : grid.legend.get(sign));
  const gaps = signs.filter((sign) => stated(sign) === 'gap');
  const open = signs.filter((sign) => !stated(sign));
  const plain =
    open.find((sign) => !sign) ?? open.find((sign) => GAP.test(sign) && !spokenOf.includes(sign));
  if (plain === '' || (plain && !gaps.length)) gaps.push(plain);

  const isOnTop = (sign: string): boolean =>
    cells.every(
      (one, cell) =>
        one !== sign ||
        cell < cols ||
        cells[cell - cols] === sign ||
        gaps.includes(cells[cell - cols]),
    );
  // X and E stand for an empty cell, unless they come in a run of the alphabet.
  const mayMeanEmpty = (sign: string): boolean =>
    !gaps.length && /^[xe]$/.test(sign) && !signs.includes(sign === 'x' ? 'z' : 'd');
  const doubted = open.filter(
    (sign) =>
      !gaps.includes(sign) &&
      (!COLOR.test(sign) ||
        /[⬜⬛]/u.test(sign) ||
        spokenOf.includes(sign) ||
        mayMeanEmpty(sign)) &&
      !COLOR_NAMES.includes(sign) &&
      isOnTop(sign),
  );
  for (const sign of doubted) {
    const isUsual =
      !spokenOf.includes(sign) &&
      (sign === '0' ||
        (doubted.length === 1 &&
          /[⬜⬛]/u.test(sign) &&
          signs.includes('⬜') !== signs.includes('⬛')));
    if (isUsual && gaps.length) continue;
    if (isUsual && (sign !== '0' || areZerosGaps(grid))) return [sign];
    const labels = { gap: 'A gap', color: 'A colour' };
    const replies = Object.entries(labels).map(([meaning, label]) => ({
      label,
      options:
        sign === '0'
          ? { zero: meaning }
          : { signs: Object.fromEntries([...given, [sign, meaning]]) },
    }));
    ask(
      sign === '0' ? 'zero' : 'signs',
      `${grid.nameOf(sign)} could be a colour or a gap`,
      replies,
    );
  }
  return gaps;
}

/** Zeros on top are gaps, unless play would have closed them up or could not have left them. */
function areZerosGaps({ cells, signs, cols, count }: TypedGrid): boolean {
  const bottom = cells.slice(-cols);
  const isClosed = range(cols - 1).every((col) => bottom[col] !== '0' || bottom[col + 1] === '0');
  const highest = signs.every(isNumber) ? Math.max(...signs.map(Number)) : signs.length - 1;
  const isLikely =
    highest > 0 && cells.indexOf('0') < cells.lastIndexOf('0') && count !== highest + 1;
  return isClosed && (isLikely || count === highest);
}

/** Each colour's number. Different signs always get different numbers. */
function numbersOf(
  grid: TypedGrid,
  colors: string[],
  given: ReadonlyMap<string, Meaning>,
): Map<string, number> {
  const by = (numberOf: (sign: string) => number): Map<string, number> =>
    new Map(colors.map((sign) => [sign, numberOf(sign)]));
  const byLegend = by((sign) => COLOR_NAMES.indexOf(grid.legend.get(sign) ?? '') + 1);
  if (new Set([0, ...byLegend.values()]).size > colors.length) return byLegend;
  const isFromZero = colors.some((sign) => Number(sign) === 0);
  if (colors.every(isNumber)) return by((sign) => Number(sign) + Number(isFromZero));

  // O among digits, or 0 among letters, is more likely a slip than a colour.
  const unnamed = colors.filter((sign) => !given.has(sign) && !grid.legend.has(sign));
  const [digit, other] = [unnamed.find(isNumber), unnamed.find((sign) => !isNumber(sign))];
  if (digit && other) {
    const signs = Object.fromEntries([...given, ...colors.map((sign) => [sign, 'color'])]);
    ask('signs', `The board mixes ${grid.nameOf(digit)} and ${grid.nameOf(other)}`, [
      { label: 'Each is a colour', options: { signs } },
    ]);
  }
  const order =
    PALETTES.find((signs) => colors.every((sign) => signs.includes(sign))) ?? colors.toSorted();
  return by((sign) => order.indexOf(sign) + 1);
}
