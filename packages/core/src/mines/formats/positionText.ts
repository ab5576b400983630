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
import { cellsOf, MEANINGS, meaningsOf, NOTATION, type Blank, type Meaning } from './signs';

export interface PositionOptions extends GridOptions {
  /** All the mines on the board, flagged or not, where the text does not give them. */
  readonly mines?: number | undefined;
  /** What a dot, a dash or a blank cell is. @default told from the text */
  readonly blank?: Blank | undefined;
  /** What other signs mean, as in `{ U: 'hidden', M: 'flag', B: 'open' }`. */
  readonly signs?: Readonly<Record<string, Meaning>> | undefined;
}

const SIZE = /^\d+(x\d+){1,2}$/i;
const HEADER = /^(\d{1,9})[x×](\d{1,9})[x×](\d{1,9})$/i;

/** A view as text: a line `WxHxMINES`, then rows of `0` to `8`, `H` hidden and `F` flagged. */
export function toPositionText(view: MinesView): string {
  const { rows, cols, mines, cells } = checkView(view);
  const marks = cells.map((shown) => (shown === HIDDEN ? 'H' : `${shown}`));
  for (const cell of checkFlags(view)) if (cells[cell] === HIDDEN) marks[cell] = 'F';
  const lines = range(rows).map((row) => marks.slice(row * cols, (row + 1) * cols).join(''));
  return `${cols}x${rows}x${mines}\n${lines.join('\n')}\n`;
}

/**
 * Reads position text, or a typed grid without its first line. Where nothing gives the total of
 * mines, the error's `option` is `'mines'`.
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
