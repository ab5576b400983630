import { checkInteger, checkOneOf, checkSize } from '../../base/check';
import { asText, checkText, isCode } from '../../base/code';
import { askFor, fail } from '../../base/errors';
import { range } from '../../base/grid';
import { checkOptionNames } from '../../base/options';
import { checkMeanings } from '../../text/legend';
import { readLines, type Page } from '../../text/lines';
import { givenOptions, GRID_OPTION_NAMES, type GridOptions } from '../../text/notation';
import { readGrid, type ReadOptions, type TypedGrid } from '../../text/readGrid';
import { wordsOf, type Line } from '../../text/words';
import { HIDDEN, indexesOf, MAX_CELLS } from '../cells';
import type { MinesView } from '../types';
import { checkFlags, checkView } from '../view';
import { refuseReplay } from './replay';
import { cellsOf, MEANINGS, meaningsOf, NOTATION } from './signs';

/** Settles what a typed position leaves open, for {@link fromPositionText}. */
export interface PositionOptions extends GridOptions {
  /** How many mines the board has, flagged or not, where the text does not say. */
  readonly mines?: number | undefined;
  /** Whether a dot, a dash or a blank is an open 0 or a hidden cell. @default told from the text */
  readonly blank?: 'open' | 'hidden' | undefined;
  /**
   * What other signs mean, or a second sign of one kind, as in
   * `{ U: 'hidden', M: 'flag', B: 'open' }`.
   * @default told from the text
   */
  readonly signs?: Readonly<Record<string, 'open' | 'hidden' | 'flag'>> | undefined;
}

const SIZE = /^\d+(x\d+){1,2}$/i;
const HEADER = /^(\d{1,9})[x×](\d{1,9})[x×](\d{1,9})$/i;

/**
 * Writes a view as JSMinesweeper's position text: a line `WxHxMINES`, and then rows of `0` to `8`,
 * with `H` for a hidden cell and `F` for a flag.
 */
export function toPositionText(view: MinesView): string {
  const { rows, cols, mines, cells } = checkView(view);
  const marks = cells.map((shown) => (shown === HIDDEN ? 'H' : `${shown}`));
  for (const cell of checkFlags(view)) if (cells[cell] === HIDDEN) marks[cell] = 'F';
  const lines = range(rows).map((row) => marks.slice(row * cols, (row + 1) * cols).join(''));
  return `${cols}x${rows}x${mines}\n${lines.join('\n')}\n`;
}

/**
 * Reads the text that {@link toPositionText} writes, or a grid as people type it, with or without
 * the first line. It gives a view and not a game, because such a text does not tell where the mines
 * are.
 *
 * - A hidden cell may also be `#`, `■` or `-1`. So may `?`, even beside one of those or `H`.
 * - A flag may also be `!`, `*` or `🚩`.
 * - An `x` is a hidden cell, unless another sign stands for those. Then it is a flag.
 * - A `.`, `-`, `_` or blank is a 0 or a hidden cell, whichever has no sign of its own.
 *
 * Where the text leaves something open, such as the total of mines, it throws `invalid-text`, and
 * `error.option` names the one of {@link PositionOptions} to pass.
 *
 * @example
 * ```ts
 * import { fromPositionText, isLightsError } from '@lights/core/mines';
 *
 * const typed = '.1xx\n.1xx\n.1xx';
 * try {
 *   fromPositionText(typed);
 * } catch (error) {
 *   if (!isLightsError(error) || error.option !== 'mines') throw error;
 *   console.log(fromPositionText(typed, { mines: 2 })); // once the player has given the total
 * }
 * ```
 */
export function fromPositionText(text: string, options?: PositionOptions): MinesView {
  const given = givenOptions(options);
  checkOptionNames(given, ['mines', 'blank', ...GRID_OPTION_NAMES]);
  if (given.blank !== undefined) checkOneOf('blank', given.blank, ['open', 'hidden']);
  refuseReplay(checkText(text));
  if (isCode(text)) fail('invalid-text', 'This is the code of a game: read it with decode');
  const named = checkMeanings(given.signs, MEANINGS);
  const page = readLines(text, NOTATION);
  const [top, another] = headersIn(page.lines);
  if (another) fail('invalid-text', 'The text holds more than one position: give one at a time');
  return asText(() => {
    const settled = { ...given, named };
    const grid =
      top === undefined ? readGrid(page, NOTATION, settled) : readBelowHeader(page, top, settled);
    const { rows, cols, count = given.mines } = grid;
    const meanings = meaningsOf(grid, named, given.blank);
    if (count === undefined) {
      askFor(
        'mines',
        'How many mines are there in all, flagged or not? ' +
          `Set the option mines, or add a first line such as ${cols}x${rows}x10, which means 10`,
      );
    }
    const mines = checkInteger('mines', count, 0, rows * cols);
    grid.report(meanings);
    const flags = [...meanings]
      .flatMap(([sign, meaning]) => (meaning === 'flag' ? indexesOf(grid.cells, sign) : []))
      .sort((one, other) => one - other);
    return { rows, cols, mines, cells: cellsOf(grid, meanings), flags };
  });
}

function squeeze({ text }: Line): string {
  return wordsOf(text).join('');
}

/** The indexes of lines such as 30x16x99. Where rows use x, one that gives a wrong size is a row. */
function headersIn(lines: Line[]): number[] {
  const texts = lines.map((line) => (/[\s,;|]/.test(line.text) ? squeeze(line) : line.text));
  const rowsUseX = texts.some(
    (text) => /x/i.test(text) && /^[\dxf._-]+$/i.test(text) && !SIZE.test(text),
  );
  return range(lines.length).filter((at) => {
    const [, cols, rows] = HEADER.exec(texts[at]) ?? [];
    if (!cols) return false;
    const isRowLong = (texts[at + 1] ?? texts[at - 1])?.length === texts[at].length;
    const fits = Number(cols) === texts[at + 1]?.length && at + Number(rows) < lines.length;
    return fits || !rowsUseX || !isRowLong;
  });
}

function readBelowHeader({ lines, notes }: Page, top: number, options: ReadOptions): TypedGrid {
  const [cols, rows, count] = squeeze(lines[top]).split(/[x×]/i).map(Number);
  checkSize(rows, cols, MAX_CELLS);
  const below = { lines: lines.slice(top + 1), notes: notes.concat(lines.slice(0, top)) };
  if (!below.lines.length) fail('invalid-text', `The first line says ${rows} rows, but 0 follow`);
  const grid = readGrid(below, NOTATION, { ...options, outline: { rows, cols } });
  if (grid.rows !== rows) {
    const found = grid.rows > rows ? 'more' : grid.rows;
    fail('invalid-text', `The first line says ${rows} rows, but ${found} follow`);
  }
  if (grid.cols !== cols) {
    fail('invalid-text', `The rows have ${grid.cols} cells, but the first line says ${cols}`);
  }
  return { ...grid, count };
}
