import { checkOneOf } from '../base/check';
import { fail } from '../base/errors';
import type { Size } from '../base/grid';
import { readRows } from './cells';
import { ask, dropHeaders, dropRowLabels, headersLeft, itemsOf, readSizeLine } from './headers';
import { refuseSize, wordsOf, type Line } from './lines';
import type { GridOptions, Headers, Notation } from './notation';
import { skipNotes } from './notes';
import { checkIsOneBoard, checkSizeTitle, readSizeTitle, widthOfOneLine } from './shape';

export interface TypedGrid extends Size {
  /** Row by row, in lower case, with `''` for a blank. Each other one matches the notation. */
  readonly cells: string[];
  /** The third number of a first line of sizes, as in "4 4 3". */
  readonly count: number | undefined;
  /** Where a cell was typed, such as "line 3". */
  placeOf(cell: number): string;
}

const HEADERS: readonly Headers[] = ['none', 'top', 'left', 'both'];

/**
 * Reads the grid of any game: lines → without notes → without headers → cells → a board's shape.
 * `hasBlanks` says that the caller knows of blank cells.
 */
export function readGrid(
  lines: Line[],
  notation: Notation,
  options: GridOptions,
  hasBlanks = false,
): TypedGrid {
  const { headers } = options;
  if (headers !== undefined) checkOneOf('headers', headers, HEADERS);
  if (!lines.length) refuseEmpty();
  if (lines.some(({ text }) => text.length > 2 * notation.maxCells && isTooLong(text, notation))) {
    refuseSize(notation.maxCells);
  }
  const unlabelled = dropRowLabels(lines);
  const board = splitOneLine(skipNotes(unlabelled, notation), notation);
  const sizes = headers === 'none' ? undefined : readSizeLine(board, notation);
  if (sizes && !headers && itemsOf(board[0]).length === itemsOf(board[1]).length) {
    ask(`The numbers in ${board[0].name} fit the size of the rows below. That line`, 'top');
  }
  const above = unlabelled[unlabelled.indexOf(board[0]) - 1];
  const known = headers && headersLeft(headers, board, above, unlabelled !== lines);
  const body = sizes ? board.slice(1) : dropHeaders(board, notation, known);
  if (!body.length || !body.every(({ text }) => /[^\s,;|]/.test(text))) refuseEmpty();

  const rows = readRows(body, notation, hasBlanks);
  const width = rows[0].cells.length;
  const cells = Array<string>(rows.length * width);
  let filled = 0;
  for (const row of rows) for (const cell of row.cells) cells[filled++] = cell;
  const title = readSizeTitle(above);
  const side = title?.sides.every((one) => one * one === width) ? title.sides[0] : undefined;
  const cols = rows.length > 1 ? width : (side ?? widthOfOneLine(width, options));
  const size = { rows: cells.length / cols, cols };
  if (title) checkSizeTitle(title, size);
  else if (!sizes && options.rows !== size.rows) checkIsOneBoard(body, cols);
  return {
    ...size,
    cells,
    count: sizes?.[2],
    placeOf: (cell) => rows[Math.floor(cell / width)].line.name,
  };
}

function isTooLong(text: string, { maxCells }: Notation): boolean {
  const words = text.split(/[\s,;|]+/, maxCells + 3);
  return words.length > maxCells + 2 || words.some((word) => word.length > 2 * maxCells);
}

function refuseEmpty(): never {
  fail('invalid-text', 'The text holds no board: type one row of cells a line');
}

/** Rows on one line stand apart by slashes, or by spaces where a forum has joined the lines. */
function splitOneLine(lines: Line[], { cell }: Notation): Line[] {
  if (lines.length > 1) return lines;
  const [{ name, text: whole }] = lines;
  // As in "My board: 101/011".
  const text = whole.replace(/^[^:]{0,200}\p{L}: /u, '');
  if (/^[\s\d,]*\d,\d+;\d+,\d[\s\d,;]*$/.test(text.slice(0, 200))) {
    fail('invalid-text', `The commas in ${name} could be decimal commas: type one row a line`);
  }
  const isRun = (word: string): boolean => [...word].length > 2 && !cell.test(word);
  const areRuns = !/[,;|\t.]\d|,/.test(text) && wordsOf(text).every(isRun);
  const rows = text.includes('/') ? text.split('/') : areRuns ? wordsOf(text) : [];
  const filled = rows.filter((row) => row.trim());
  if (filled.length < 2) return lines;
  return filled.map((row, at) => ({ name: `row ${at + 1}`, text: row }));
}
