import { checkInteger, checkOneOf, checkSize } from '../../base/check';
import { asText, checkText, isCode } from '../../base/code';
import { askFor, fail } from '../../base/errors';
import { range, type Size } from '../../base/grid';
import { checkOptionNames } from '../../base/options';
import { readLines, wordsOf, type Line } from '../../text/lines';
import { givenOptions, GRID_OPTION_NAMES, type GridOptions } from '../../text/notation';
import { readGrid, type TypedGrid } from '../../text/readGrid';
import { HIDDEN, MAX_CELLS } from '../cells';
import type { MinesView } from '../types';
import { checkFlags, checkView } from '../view';
import { refuseReplay } from './replay';
import { NOTATION, readSigns, type Blank } from './signs';

export interface PositionOptions extends GridOptions {
  /** All the mines on the board, flagged or not, where the text does not give them. */
  readonly mines?: number | undefined;
  /** What a dot, a dash or a blank cell is. @default told from the text */
  readonly blank?: Blank | undefined;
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
  const lines = readLines(text, MAX_CELLS);
  const [top, another] = headersIn(lines);
  if (another) fail('invalid-text', 'The text holds more than one position: give one at a time');
  return asText(() => {
    const grid =
      top === undefined
        ? readGrid(lines, NOTATION, given, given.blank !== undefined)
        : readBelowHeader(lines.slice(top), given);
    const { rows, cols, count = given.mines } = grid;
    const seen = readSigns(grid, given.blank);
    if (count === undefined) {
      askFor(
        'mines',
        'How many mines are there in all, flagged or not? ' +
          `Set the option mines, or add a first line such as ${cols}x${rows}x10, which means 10`,
      );
    }
    return { rows, cols, mines: checkInteger('mines', count, 0, rows * cols), ...seen };
  });
}

function squeeze({ text }: Line): string {
  return wordsOf(text).join('');
}

/** The indexes of lines such as 30x16x99. Where rows use x, one that gives a wrong size is a row. */
function headersIn(lines: Line[]): number[] {
  const texts = lines.map(squeeze);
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

function readBelowHeader([header, ...lines]: Line[], options: PositionOptions): TypedGrid {
  const [cols, rows, count] = squeeze(header).split(/[x×]/i).map(Number);
  checkSize(rows, cols, MAX_CELLS);
  if (!lines.length) fail('invalid-text', `The first line says ${rows} rows, but 0 follow`);
  const size = { rows, cols };
  const fitted = fittedRows(lines, size) ?? fittedRows(withBlanksAsDots(lines, size), size);
  const headers = options.headers ?? (fitted && 'none');
  const hasBlanks = options.blank !== undefined;
  const grid = readGrid(fitted ?? lines, NOTATION, { headers, rows, cols }, hasBlanks);
  if (grid.rows !== rows) {
    const found = grid.rows > rows ? 'more' : grid.rows;
    fail('invalid-text', `The first line says ${rows} rows, but ${found} follow`);
  }
  if (grid.cols !== cols) {
    fail('invalid-text', `The rows have ${grid.cols} cells, but the first line says ${cols}`);
  }
  return { ...grid, count };
}

/** In rows of just the stated width a space is a cell, even where a whole column is blank. */
function withBlanksAsDots(lines: Line[], { rows, cols }: Size): Line[] {
  const board = lines.slice(0, rows);
  if (!board.every(({ text }) => text.length === cols && !/[._-]/.test(text))) return lines;
  const dotted = board.map((line) => ({ ...line, text: line.text.replaceAll(' ', '.') }));
  return dotted.concat(lines.slice(rows));
}

/** The rows, if the lines have the stated size. Then no spacing and no later note can mislead. */
function fittedRows(lines: Line[], { rows, cols }: Size): Line[] | undefined {
  const fitted = lines.slice(0, rows).map((line) => ({ name: line.name, text: squeeze(line) }));
  const isRow = (text: string): boolean => [...text].every((sign) => NOTATION.cell.test(sign));
  const next = lines[rows] && squeeze(lines[rows]);
  const moreFollow =
    next &&
    !SIZE.test(next) &&
    isRow(next) &&
    ([...next].length === cols || /^[\dhf]+$/i.test(next));
  const fits = fitted.length === rows && fitted.every(({ text }) => [...text].length === cols);
  return fits && !moreFollow ? fitted : undefined;
}
