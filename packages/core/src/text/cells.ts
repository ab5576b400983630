import { fail } from '../base/errors';
import { refuseSize, wordsOf, type Line } from './lines';
import type { Notation } from './notation';

export interface Row {
  readonly line: Line;
  /** In lower case, with `''` for a blank. */
  readonly cells: string[];
}

const SEPARATOR = /[,;|\t]/;
/** An editor makes these of one, two or three dashes. */
const LONG_DASH = /[–—―]/;

/** Cuts lines into equally long rows of cells. `hasBlanks` says that a leading space is a cell. */
export function readRows(lines: Line[], notation: Notation, hasBlanks: boolean): Row[] {
  let count = 0;
  const signs = new Set<string>();
  const split = lines.map((line) => {
    const cells = splitLine(line, notation);
    for (const cell of cells) {
      signs.add(cell);
      if (cell) count++;
    }
    if (count > notation.maxCells) refuseSize(notation.maxCells);
    return { line, cells };
  });
  const rows =
    (needsColumns(split, signs, notation, hasBlanks) && byColumns(lines, notation)) || split;
  const isSound = rows === split && [...signs].every((sign) => !sign || notation.cell.test(sign));
  if (!isSound) for (const row of rows) checkCells(row, notation);
  if (lines.every(({ text }) => LONG_DASH.test(text) && wordsOf(text).length === 1)) {
    fail('invalid-text', `A long dash in ${lines[0].name} could be several cells: type dots`);
  }
  return squareUp(rows, notation.maxCells);
}

function splitLine(line: Line, { cell, maxCells }: Notation): string[] {
  const text = withoutDecimalCommas(line).toLowerCase();
  const fields = text.split(SEPARATOR, 2 * maxCells + 4).map((field) => field.trim());
  const filled = fields.filter(Boolean);
  if (filled.length !== 1) return fields.map(withoutDecimals);
  const [field] = filled;
  const words = field.split(/\s+/, maxCells + 1);
  const isWord = line.listed || (/^\p{L}+$/u.test(field) && cell.test(field));
  const cells = words.length > 1 || isWord ? words.map(withoutDecimals) : [...field];
  // Separators around a whole row are a frame, and stand for no blank cell.
  return cells.length > 1 ? cells : fields.map((one) => one && cells[0]);
}

/** Spreadsheets and NumPy write 1 as 1.0. */
export function withoutDecimals(cell: string): string {
  return cell.length > 1 ? cell.replace(/^(\d+)\.0*$/, '$1') : cell;
}

/** Where something else parts the numbers, a comma within one is a decimal comma. */
function withoutDecimalCommas({ name, text }: Line): string {
  if (!/\d,\d/.test(text) || !/\d[\s;|]+\d/.test(text)) return text;
  const whole = text.replace(/(\d),0+(?![\d,])/g, '$1');
  if (!/\d,\d/.test(whole)) return whole;
  fail(
    'invalid-text',
    `The commas in ${name} could be decimal commas, or part its cells: type whole numbers, one row a line`,
  );
}

/** Whether spaces seem to stand for cells, as the words of each line do not make a board. */
function needsColumns(
  rows: Row[],
  signs: ReadonlySet<string>,
  { cell }: Notation,
  hasBlanks: boolean,
): boolean {
  const [first] = rows;
  if (rows.some(({ line }) => line.listed || SEPARATOR.test(line.text))) return false;
  const words = [...signs].filter((one) => one.length > 1);
  // Words and large numbers take several columns each, but 10 and 11 may be two cells.
  const isWide = (word: string): boolean => cell.test(word) && /^[a-z]|^\d*[2-9]/.test(word);
  if (rows.length < 2 || words.some(isWide)) return false;
  const isRagged = rows.some(({ cells }) => cells.length !== first.cells.length);
  if (isRagged || words.some((word) => !cell.test(word))) return true;
  if (words.length && rows.some(({ line }) => /[2-9]/.test(line.text))) return false;
  if (!rows.some(({ line }) => line.text.includes(' '))) return false;
  const spacings = new Set(rows.map(({ line }) => line.text.trimEnd().replace(/\S/gu, '#')));
  if (spacings.size === 1) return false;
  // Spaces that move from row to row are mostly a loose margin, but not in a tidy block.
  const isBlock = rows.every(({ line }) => line.text.length === first.line.text.length);
  return hasBlanks || isBlock || (signs.size === 1 && /\D/.test(first.cells[0]));
}

/** Reads each cell from its place in the line, if the signs stand in columns. */
function byColumns(lines: Line[], { maxCells }: Notation): Row[] | undefined {
  if (lines.reduce((sum, { text }) => sum + text.length, 0) > 4 * maxCells) return undefined;
  const signs = lines.map(({ text }) => [...text.toLowerCase()]);
  const used = new Set<number>();
  for (const row of signs) row.forEach((sign, at) => sign.trim() && used.add(at));
  const columns = [...used].sort((a, b) => a - b);
  const step = columns.length > 1 ? columns[1] - columns[0] : 1;
  const isEven = columns.every((column, at) => column === columns[0] + at * step);
  // Rows that are set off by half a cell, as on a hex board, hold no two signs side by side.
  const isSetOff = step === 1 && !lines.some(({ text }) => /\S\S/u.test(text));
  const allSpaced = lines.every(({ text }) => /\S \S/.test(text));
  if (!isEven || (isSetOff && allSpaced)) return undefined;
  return lines.map((line, row) => ({
    line,
    cells: signs[row]
      .filter((_, at) => at >= columns[0] && (at - columns[0]) % step === 0)
      .map((sign) => sign.trim()),
  }));
}

function checkCells({ line, cells }: Row, { cell, advice }: Notation): void {
  const wrong = [...new Set(cells)].find((one) => one && !cell.test(one));
  if (!wrong) return;
  const at = line.text.toLowerCase().indexOf(wrong);
  const typed = (at < 0 ? wrong : line.text.slice(at, at + wrong.length)).slice(0, 20);
  const hasStray = [...wrong].some((sign) => sign.trim() && !cell.test(sign));
  const fault = hasStray ? `no cell: use ${advice}` : 'not one cell: type one row a line';
  fail('invalid-text', `"${typed}" in ${line.name} is ${fault}`);
}

/** Drops the margins that all rows share, and refuses a row that is too short or too long. */
function squareUp(rows: Row[], maxCells: number): Row[] {
  const startOf = ({ cells }: Row): number => cells.findIndex(Boolean);
  const endOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;
  const start = rows.reduce((least, row) => Math.min(least, startOf(row)), Infinity);
  const widest = rows.reduce((most, row) => (endOf(row) > endOf(most) ? row : most));
  const width = endOf(widest) - start;
  // Blanks at a row's end count where they were typed, or where they mirror those at its start.
  const isWhole = (row: Row): boolean =>
    endOf(row) === endOf(widest) ||
    row.cells.length === widest.cells.length ||
    startOf(row) - start === endOf(widest) - endOf(row);
  if (!rows.every(isWhole)) refuseLengths(rows);
  if (rows.length * width > maxCells) refuseSize(maxCells);
  return rows.map(({ line, cells }) => {
    const kept = cells.slice(start, start + width);
    while (kept.length < width) kept.push('');
    return { line, cells: kept };
  });
}

/** Blames the row that differs from most. */
function refuseLengths(rows: Row[]): never {
  const typed = rows.map(({ cells }) => cells.filter(Boolean).length);
  const spanned = rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1);
  const lengths = new Set(typed).size > 1 ? typed : spanned;
  const votes = new Map<number, number>();
  for (const length of lengths) votes.set(length, (votes.get(length) ?? 0) + 1);
  const [usual] = [...votes].reduce((best, vote) => (vote[1] > best[1] ? vote : best));
  const odd = lengths.findIndex((length) => length !== usual);
  const [one, other] = votes.get(usual) === 1 ? [0, odd] : [odd, lengths.indexOf(usual)];
  fail(
    'invalid-text',
    `Rows must be equally long, but ${rows[one].line.name} has ${lengths[one]} ` +
      `${lengths[one] > 1 ? 'cells' : 'cell'} and ${rows[other].line.name} has ${lengths[other]}`,
  );
}
