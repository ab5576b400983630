import { checkCount, checkOneOf, refuse } from '../base/check';
import { fail } from '../base/errors';
import type { Size } from '../base/grid';
import { quote, refuseSize } from './ask';
import { readCells, type Outline } from './cells';
import { findRows } from './findRows';
import { settleJoiner } from './joiner';
import { readLegend } from './legend';
import type { Page } from './lines';
import type { GridOptions, Notation, TextReading } from './notation';
import { numbersIn, sizeOf, splitOneLine } from './shape';
import { isEmpty, type Line } from './words';

export interface TypedGrid extends Size {
  /** Row by row, in lower case, with `''` for a blank. */
  readonly cells: string[];
  /** Each different cell, in the order in which they first come. */
  readonly signs: string[];
  /** The third number of a first line of sizes, as in "4 4 3". */
  readonly count: number | undefined;
  /** What the text itself says that signs mean, in the notation's terms. */
  readonly legend: ReadonlyMap<string, string>;
  /** The other lines that are no part of the board. */
  readonly remarks: readonly Line[];
  /** A sign as it was typed, and where: `"X" in line 3`. */
  nameOf(sign: string): string;
  /** Tells the caller how the text was read. */
  report(meanings: Iterable<readonly [string, TextReading['signs'][string]]>): void;
}

export interface ReadOptions extends GridOptions {
  readonly blank?: string | undefined;
  /** The signs whose meaning the caller gives. */
  readonly named: ReadonlyMap<string, unknown>;
  readonly outline?: Outline | undefined;
}

/** Reads the grid of any game: lines → the rows among them → their cells → a board's shape. */
export function readGrid(page: Page, usual: Notation, options: ReadOptions): TypedGrid {
  const { headers, firstLine, lastLine, onRead, named, outline } = options;
  if (headers !== undefined) checkOneOf('headers', headers, ['none', 'top', 'left', 'both']);
  if (firstLine !== undefined) checkCount('firstLine', firstLine);
  if (lastLine !== undefined) checkCount('lastLine', lastLine);
  if (onRead !== undefined && typeof onRead !== 'function') refuse('onRead', 'a function', onRead);
  const { maxCells } = usual;
  if (page.lines.some(({ text }) => text.length > 2 * maxCells && isTooLong(text, maxCells))) {
    refuseSize(maxCells);
  }
  const notation = named.size
    ? { ...usual, isCell: (sign: string) => named.has(sign) || usual.isCell(sign) }
    : usual;
  const found = checkFilled(findRows(checkFilled(page), notation, options, outline));
  const split = splitOneLine(found, notation, options);
  const title = split.notes.findLast(({ number }) => number < split.lines[0].number);
  const [side, other, count] = numbersIn(title);
  const { rows = side === other ? side : undefined, cols = side === other ? side : undefined } =
    outline ?? options;
  const parted = settleJoiner(split, notation, { rows, cols });
  const { lines, notes } = parted === split ? split : splitOneLine(parted, notation, options);
  const setting = { notation, hasBlanks: options.blank !== undefined, hasSize: !!outline };
  const layout = readCells({ lines, notes }, setting, { rows, cols }, outline);
  if (layout.rows * layout.cols > maxCells) refuseSize(maxCells);
  const size = sizeOf(layout, title, { rows, cols });

  const cells: string[] = [];
  const kept = layout.rows > 1 ? layout.all.slice(0, size.rows) : layout.all;
  for (const row of kept) for (const cell of row.cells) cells.push(cell);
  const signs = [...new Set(cells)];
  checkCases(signs, { lines, notes });
  return {
    rows: size.rows,
    cols: size.cols,
    cells,
    signs,
    count: /[x×]/i.test(title?.text ?? '') ? undefined : count,
    ...readLegend(notes, notation),
    nameOf(sign) {
      const { name, typed } = kept[Math.floor(cells.indexOf(sign) / layout.cols)].line;
      const at = typed.toLowerCase().indexOf(sign);
      return `${quote(at < 0 ? sign : typed.slice(at, at + sign.length))} in ${name}`;
    },
    report(meanings) {
      if (!onRead) return;
      const taken = new Set(kept.map(({ line }) => line.name));
      const leftOut = [...notes, ...lines.filter(({ name }) => !taken.has(name))]
        .map(({ number, typed }) => ({ line: number, text: typed.trim() }))
        .filter(({ text }) => text)
        .sort((one, other) => one.line - other.line);
      onRead({ signs: Object.fromEntries(meanings), leftOut });
    },
  };
}

/** Refuses a letter whose two cases seem to differ: it is the only sign, or the notes name both. */
function checkCases(signs: readonly string[], { lines, notes }: Page): void {
  const spoken = notes.map(({ text }) => text.slice(0, 1000)).join(' ');
  const words = new Set(spoken.match(/\p{L}+/gu));
  const has = (letter: string, from: number): boolean =>
    lines.some(({ text }) => text.trim().includes(letter, from));
  for (const sign of signs) {
    const capital = sign.toUpperCase();
    const areNamed = words.has(sign) && words.has(capital);
    if (sign.length > 1 || capital === sign || !(areNamed || signs.length === 1)) continue;
    // Phones make a row's first letter a capital.
    if (has(sign, 0) && has(capital, areNamed ? 0 : 1)) {
      const fault = `"${capital}" and "${sign}" count as one sign, but seem to differ here`;
      fail('invalid-text', `${fault}: type another sign for one of them`);
    }
  }
}

function isTooLong(text: string, maxCells: number): boolean {
  const words = text.split(/[\s,;|]+/, maxCells + 3);
  return words.length > maxCells + 2 || words.some((word) => word.length > 2 * maxCells);
}

function checkFilled(page: Page): Page {
  if (page.lines.every(isEmpty)) {
    fail('invalid-text', 'The text holds no board: type one row of cells a line');
  }
  return page;
}
