import { askFor } from '../base/errors';
import { withoutDecimals } from './cells';
import { wordsOf, type Line } from './lines';
import type { Headers, Notation } from './notation';

/** "1:", "b)", "3." or "Row 4", before a row. NumPy's "1. 0. 1." is a row itself. */
const ROW_LABEL =
  /^ {0,20}(?:(?:row|line) ?(\d{1,4}) ?[:.)=-]?|(\d{1,4}|[a-z])(?: ?[:)]|\.(?= +[^\s.]+(?:\s|$))))(?=\s*\S)/i;
/** A count this long is hardly ever cells by chance. */
const LONG_COUNT = 5;

/** Blanks out the labels that no cell could be, where they count the rows. */
export function dropRowLabels(lines: Line[]): Line[] {
  const matches = lines.map(({ text, listed }) => (listed ? null : ROW_LABEL.exec(text)));
  const labels = matches.flatMap((match) => (match ? (match[1] ?? match[2]) : []));
  if (!isCount(labels)) return lines;
  return lines.map((line, at) => blankOut(line, matches[at]?.[0].length ?? 0));
}

/** The numbers of a first line such as "4 4 3", if its first two are the size of the rows below. */
export function readSizeLine([first, ...rest]: Line[], notation: Notation): number[] | undefined {
  const words = wordsOf(first.text);
  if (first.listed || rest.length < 2 || words.length > 3 || !words.every(isNumber))
    return undefined;
  const width = itemsOf(rest[rest.length - 1]).length;
  const [one, other = one] = words.map(Number);
  const fits = (one === rest.length && other === width) || (other === rest.length && one === width);
  if (!fits) return undefined;
  // The third counts mines, or the kinds of cell. Too few show that the line is a row.
  const sizes = words.map(Number);
  const kinds = new Set(rest.flatMap(itemsOf).filter((item) => /^[1-9a-z]/i.test(item)));
  return width === 3 && !notation.mixesDigits && sizes[2] < kinds.size ? undefined : sizes;
}

interface Sides {
  readonly top: boolean;
  readonly left: boolean;
}

/** Of the caller's headers, those that have not gone already as a title or as labels. */
export function headersLeft(
  headers: Headers,
  [first]: Line[],
  above: Line | undefined,
  hadLabels: boolean,
): Sides {
  const left = headers === 'left' || headers === 'both';
  const items = itemsOf(first);
  const names = wordsOf(above?.text ?? '').length;
  const hadNames = names > 2 && (names === items.length || (left && names === items.length - 1));
  return {
    top: (headers === 'top' || headers === 'both') && (!hadNames || isCount(items)),
    left: left && !hadLabels,
  };
}

/** The rows without their headers. Where those could be cells too, they must be `known`. */
export function dropHeaders(lines: Line[], notation: Notation, known?: Sides): Line[] {
  const { top, left } = known ?? findHeaders(lines, notation);
  const rows = top ? lines.slice(1) : lines;
  if (!left) return rows;
  return rows.map((line) => {
    const [label = ''] = itemsOf(line);
    return blankOut(line, line.text.indexOf(label) + label.length);
  });
}

function findHeaders(lines: Line[], notation: Notation): Sides {
  if (lines.length < 2) return { top: false, left: false };
  const cellsOf = (line: Line): string[] => itemsOf(line).map(withoutDecimals);
  const first = cellsOf(lines[0]);
  const second = cellsOf(lines[1]);
  // Most boards show at once that they have none.
  if (!isCount(first) && !isCount(first.slice(1)) && !isCount([first[0], second[0]])) {
    return { top: false, left: false };
  }
  const rows = lines.map(cellsOf);
  const below = rows.slice(1);
  const leftOf = (some: string[][]): string[] => some.map((row) => row[0]);
  const rightOf = (some: string[][]): string[] => some.flatMap((row) => row.slice(1));
  const isApart = (line: Line): boolean => wordsOf(line.text).length > 1;
  const isLabelled = lines.slice(1).every(isApart);
  // As in "1 10101".
  const labelsRuns = isLabelled && second.length === 2 && !notation.cell.test(second[1]);

  if (isLabelled && isCount(leftOf(below))) {
    const width = labelsRuns ? [...second[1]].length : second.length - 1;
    if (isCount(first) && first.length === width) return { top: true, left: true };
    if (isCount(first.slice(1)) && first.length === width + 1) {
      const left = judge(leftOf(below), rightOf(below), notation);
      const top = judge(first.slice(1), rightOf(below), notation);
      if (!notation.cell.test(first[0])) return { top: true, left: true };
      if (left !== 'cells' && top !== 'cells') ask('The first row and column', 'both');
    }
  }
  if (isLabelled && isApart(lines[0]) && isCount(leftOf(rows))) {
    const left = labelsRuns ? 'header' : judge(leftOf(rows), rightOf(rows), notation);
    if (left === 'either')
      ask(`The first column (${leftOf(rows.slice(0, 3)).join(' ')} …)`, 'left');
    if (left === 'header') return { top: false, left: true };
  }
  const isShortRun = !isApart(lines[0]) && first.length <= 3;
  const top = isCount(first) && !isShortRun ? judge(first, below.flat(), notation) : 'cells';
  if (top === 'either') ask(`The count in ${lines[0].name}`, 'top');
  return { top: top === 'header', left: false };
}

/** What a count is, given the cells beside it. */
function judge(
  count: string[],
  cells: string[],
  notation: Notation,
): 'header' | 'cells' | 'either' {
  const kind = isNumber(count[0]) ? /^\d/ : /^[a-z]$/i;
  const alike = [...new Set(cells)].filter((cell) => kind.test(cell));
  if (count.length > 2 && !count.every((item) => notation.cell.test(item))) return 'header';
  if (!alike.length && !notation.mixesDigits && count.length > 2) return 'header';
  if (count.length < notation.shortestHeader) return 'cells';
  const end = rankOf(count[count.length - 1]);
  return count.length >= LONG_COUNT || alike.every((cell) => rankOf(cell) < end)
    ? 'either'
    : 'cells';
}

export function ask(subject: string, where: Headers): never {
  askFor(
    'headers',
    `${subject} could be a header or cells: remove it, or set the option headers to '${where}' or 'none'`,
  );
}

/** 0 1 2 …, 1 2 3 … or A B C …, or a count down to 1 as on a chessboard. */
function isCount(items: readonly (string | undefined)[]): boolean {
  if (items.length < 2) return false;
  const ranks = items.map((item = '') => rankOf(item));
  return (
    (ranks[0] <= 1 && ranks.every((rank, at) => rank === ranks[0] + at)) ||
    (ranks.length >= LONG_COUNT && ranks.every((rank, at) => rank === ranks.length - at))
  );
}

/** A number itself, and a letter's place in the alphabet. */
function rankOf(item: string): number {
  return /^[a-z]$/i.test(item) ? parseInt(item, 36) - 9 : parseFloat(item);
}

function isNumber(word: string): boolean {
  return /^\d{1,7}$/.test(word);
}

/** A line's words or, where it is one run, its signs. */
export function itemsOf({ text, listed }: Line): string[] {
  const words = wordsOf(text);
  return words.length === 1 && !listed ? [...words[0]] : words;
}

/** Spaces keep the rest of the line in its columns. */
function blankOut(line: Line, length: number): Line {
  const blanks = line.text.slice(0, length).replace(/[^\t,;|]/g, ' ');
  return length ? { ...line, text: blanks + line.text.slice(length) } : line;
}
