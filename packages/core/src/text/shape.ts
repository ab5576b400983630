import { fail } from '../base/errors';
import { range, type Size } from '../base/grid';
import { choose } from './ask';
import type { Layout } from './layout';
import { isCount } from './labels';
import type { Page } from './lines';
import type { GridOptions, Notation } from './notation';
import { isEmpty, signsOf, wordsOf, type Line } from './words';

/** The most shapes to offer for a board on one line. */
const MAX_SHAPES = 12;

/** Rows on one line stand apart by slashes, or by another separator than their cells do. */
export function splitOneLine(page: Page, notation: Notation, options: GridOptions): Page {
  const [line, another] = page.lines.filter((one) => !isEmpty(one));
  if (another) return page;
  // As in "My board: 101/011".
  const lead = /^[^:]{0,200}\p{L}: /u.exec(line.text)?.[0] ?? '';
  const text = line.text.slice(lead.length);
  const cellsIn = (row: string): number => {
    const words = wordsOf(row);
    return words.length > 1 ? words.length : signsOf(words, notation).length;
  };
  for (const separator of ['/', ';', '|', ',', /\s+/]) {
    const rows = text.split(separator).filter((row) => wordsOf(row).length);
    const cols = rows.length > 1 ? cellsIn(rows[0]) : 0;
    const isSlash = separator === '/' && !text.includes('\\');
    if (cols < 2 || !(isSlash || rows.every((row) => cellsIn(row) === cols))) continue;
    if (/\d\.0*(?![^\s,;|])/.test(text) && rows.every((row) => /^\s*\d+\.0*\s*$/.test(row))) break;
    // 10 and 1,0 may be one cell each.
    if (cols === 2 && rows.every((row) => notation.isCell(row.trim().replace(/,0$/, '')))) {
      const sizes = [
        { rows: rows.length, cols },
        { rows: 1, cols: rows.length },
      ];
      const doubt = `Each number in ${line.name} could be a cell, or a row`;
      if (choose(sizes, options, doubt).rows === 1) {
        return isSlash ? { ...page, lines: [{ ...line, text: rows.join(' ') }] } : page;
      }
    }
    return {
      lines: rows.map((row, at) => ({ ...line, name: `row ${at + 1}`, text: row.trim(), gap: 0 })),
      notes: lead ? [...page.notes, { ...line, typed: lead, text: lead }] : page.notes,
    };
  }
  return page;
}

/** The numbers of a line such as "5x5", "4 4 3" or "2". */
export function numbersIn(line: Line | undefined): number[] {
  const words = wordsOf(line?.text.slice(0, 99).replace(/[x×:]/gi, ' ') ?? '');
  const isHeader = words[0] === '1' && isCount(words);
  return words.length < 4 && !isHeader && words.every((word) => /^[1-9]\d{0,6}$/.test(word))
    ? words.map(Number)
    : [];
}

/** The size of the board that the cells make, or of the first where they could make several. */
export function sizeOf(layout: Layout, title: Line | undefined, options: GridOptions): Size {
  const [one, other] = numbersIn(title);
  const { rows, cols } = layout;
  const size =
    rows > 1
      ? layout
      : other && one === other && one * one === cols
        ? { rows: one, cols: one }
        : fold(cols, options);
  if (title && other) {
    if ((one === size.rows && other === size.cols) || (one === size.cols && other === size.rows))
      return size;
    // A row that was lost in copying would make another puzzle.
    fail(
      'invalid-text',
      `The size in ${title.name} is ${one}x${other}, but the board has ${size.rows} ` +
        `${size.rows > 1 ? 'rows' : 'row'} of ${size.cols}: complete the board, or remove that line`,
    );
  }
  // Equal blocks may be a start and a goal, and a contest's first line counts its boards.
  const startsBlock = (at: number): boolean =>
    layout.all[at].line.gap > 0 &&
    layout.all[at - 1].cells.some(Boolean) &&
    layout.all[at].line !== layout.all[at - 1].line;
  const block = layout.all.findIndex((_, at) => at > 0 && startsBlock(at));
  const areBlocks =
    block > 1 &&
    rows !== cols &&
    range(rows).every((at) => !at || startsBlock(at) === (at % block === 0));
  if (block > 1 && block === cols && rows === block + 1) {
    const doubt = `An empty line sets ${layout.all[block].line.name} apart, so it could be a note`;
    return choose([{ rows: block, cols }, size], options, doubt);
  }
  const height = one > 1 && rows % one === 0 ? rows / one : areBlocks ? block : 0;
  if (height < 2 || rows % height) return size;
  const doubt = `Another board could start in ${layout.all[height].line.name}`;
  return choose([{ rows: height, cols }, size], options, doubt);
}

/** One line may be a row, or a whole board. Rows of up to 19 are common, unless they are square. */
function fold(count: number, options: GridOptions): Size {
  const lows = range(Math.floor(Math.sqrt(count)) + 1)
    .filter((rows) => count % rows === 0)
    .reverse();
  const sizes = lows.flatMap((low) => [
    { rows: low, cols: count / low },
    { rows: count / low, cols: low },
  ]);
  const given = sizes.find(
    ({ rows, cols }) => rows === (options.rows ?? rows) && cols === (options.cols ?? cols),
  );
  if (given && (options.rows ?? options.cols)) return given;
  const row = { rows: 1, cols: count };
  if (lows[0] < 3 || (count < 20 && lows[0] ** 2 !== count)) return row;
  const shapes = sizes.filter(({ rows, cols }) => rows > 1 && cols > 1).slice(0, MAX_SHAPES);
  return choose([...shapes, row], {}, `${count} cells on one line could be one row, or several`);
}
