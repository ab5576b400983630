import { fail } from '../base/errors';
import type { Size } from '../base/grid';
import { quote, refuseSize } from './ask';
import type { Notation } from './notation';
import { signsOf, withoutDecimals, wordsOf, type Line } from './words';

export interface Row {
  readonly line: Line;
  /** In lower case, with `''` for a blank. */
  readonly cells: string[];
}

/** One way to read the lines: equally long rows. */
export interface Layout extends Size {
  readonly all: Row[];
}

/** What is known of a board before its lines are cut. */
export interface Setting {
  readonly notation: Notation;
  /** Whether the caller says what a blank is, so that there are blanks. */
  readonly hasBlanks: boolean;
  /** Whether the text or a preset states a size, which only blanks may fill. */
  readonly hasSize: boolean;
}

/** Margins may make the lines larger than their board. */
const SPARE = 4;

/** A line's words or, where it is one run, its signs. */
export function cellsOf(
  { text, listed }: Pick<Line, 'text' | 'listed'>,
  notation: Notation,
): string[] {
  const words = wordsOf(text);
  return words.length > 1 || listed ? words.map(withoutDecimals) : signsOf(words, notation);
}

export function cut(
  lines: Line[],
  { maxCells }: Notation,
  cellsIn: (line: Line) => string[],
): Row[] {
  let count = 0;
  return lines.map((line) => {
    const cells = cellsIn(line);
    if ((count += cells.length) > SPARE * maxCells) refuseSize(maxCells);
    return { line, cells };
  });
}

export function signsIn(rows: Row[]): Set<string> {
  const signs = new Set<string>();
  for (const { cells } of rows) for (const cell of cells) if (cell) signs.add(cell);
  return signs;
}

export const startOf = ({ cells }: Row): number => cells.findIndex(Boolean);
export const endOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;
export const hasBlankCell = ({ all }: Layout): boolean =>
  all.some(({ cells }) => cells.includes(''));

export function widestOf(rows: Row[]): Row {
  return rows.reduce((most, row) => (endOf(row) > endOf(most) ? row : most));
}

/** From the first row with a sign to the last. */
export function spanOf(rows: Row[]): Row[] {
  return rows.slice(rows.findIndex(endOf), rows.findLastIndex(endOf) + 1);
}

/**
 * The rows without the margins that all share, unless one is too short or too long. With `mayPad`,
 * a board that has blanks may have lost those at a row's end.
 */
export function tighten(rows: Row[], notation: Notation, mayPad = false): Layout | undefined {
  const start = rows.reduce(
    (least, row) => (endOf(row) ? Math.min(least, startOf(row)) : least),
    Infinity,
  );
  const widest = widestOf(rows);
  const end = endOf(widest);
  // Blanks at a row's end count where they were typed, or where they mirror those at its start.
  const isWhole = (row: Row): boolean =>
    [0, end].includes(endOf(row)) ||
    row.cells.length === widest.cells.length ||
    startOf(row) - start === end - endOf(row);
  const showsBlanks = (row: Row): boolean => row.cells.slice(start, endOf(row)).includes('');
  const isSound = rows.every(isWhole) || (mayPad && rows.some(showsBlanks));
  return isSound ? frame(rows, notation, start, end) : undefined;
}

/** The rows from one column up to another, or else as wide as they were typed. */
export function frame(
  rows: Row[],
  { maxCells }: Notation,
  start = 0,
  end = widestOf(rows).cells.length,
): Layout {
  const cols = end - start;
  if (rows.length * cols > SPARE * maxCells) refuseSize(maxCells);
  const all = rows.map((row) => {
    if (!start && row.cells.length === end) return row;
    const cells = row.cells.slice(start, end);
    while (cells.length < cols) cells.push('');
    return { line: row.line, cells };
  });
  return { rows: rows.length, cols, all };
}

export function refuseCell(rows: Row[], wrong: string): never {
  const { name, typed, text } = (rows.find(({ cells }) => cells.includes(wrong)) as Row).line;
  const at = Math.max(0, typed.toLowerCase().indexOf(wrong));
  const fault = /^\d+,\d+[\s;]+\d/.test(text.trim())
    ? `The commas in ${name} could be decimal commas: type whole numbers,`
    : `${quote(typed.slice(at, at + wrong.length))} in ${name} is not one cell: type`;
  fail('invalid-text', `${fault} one row a line, with nothing else on it`);
}

/** Blames the row that differs from most. */
export function refuseLengths(rows: Row[]): never {
  const typed = rows.map(({ cells }) => cells.filter(Boolean).length);
  const lengths = new Set(typed).size > 1 ? typed : rows.map(endOf);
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
