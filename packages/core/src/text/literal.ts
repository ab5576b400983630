import { fail } from '../base/errors';
import type { Notation } from './notation';
import { signsOf, wordsOf } from './words';

export interface Literal {
  /** The lines above it, and last what leads up to it. */
  readonly above: string[];
  readonly rows: string[];
  /** Whether the rows list cells, where they are not strings. */
  readonly listed: boolean;
  readonly below: string[];
}

/** A list within a list, or one that starts a line or a value. It ends where the first row opens. */
const OPENING =
  /(?:([[({]\s{0,200})|(?:^|[=:(]) {0,200}|(?=\[\s{0,200}["']))(?=([[({])([^[\](){}]{1,200}))/gm;
/** A name and a call, as in `int board[3][3] =` or `np.array(`. */
const CODE = /^[\w\s.:[\]]{0,200}(=[\w\s.[\]]{0,200}\(?|\()?\s*$/;

/** Finds a list of rows as JSON, Python, NumPy, MATLAB or C write it. */
export function findLiteral(text: string, notation: Notation): Literal | undefined {
  const opening = findOpening(text, notation);
  if (!opening) return undefined;
  const isNested = !!opening[1];
  const list = /[[({]([^[\](){}]*)[\])}](?:[\s,;]*(?=[[\](){}])|[,;])?/y;
  const lists: string[] = [];
  let end = (list.lastIndex = opening.index + opening[0].length);
  const before = text.slice(0, isNested ? opening.index : end);
  for (let match; (match = list.exec(text)); end = list.lastIndex) {
    const isMore = !lists.length || isNested || isList(match[0][0], match[1], notation, true);
    if (!isMore || lists.push(match[1].trim().replace(/,$/, '')) > notation.maxCells) break;
  }
  const after = text.slice(end);
  // Whatever else stands in the same brackets, or in more of them, may be rules or another board.
  if (/[[{]\s*$|\{\s*["']/.test(before.slice(-1000)) || /^[\])}\s,]{0,200}[[{"']/.test(after)) {
    fail('invalid-text', 'The JSON or code must be just a list of rows, with all its brackets');
  }
  const isClosed = lists.length && (!isNested || /^[\])}]/.test(after));
  if (lists.length <= notation.maxCells && (!isClosed || findOpening(after, notation))) {
    fail('invalid-text', 'The JSON or code is cut short, or holds more than one list of rows');
  }

  const above = before.split('\n');
  const lead = above[above.length - 1];
  if (/[=(]/.test(lead) && CODE.test(lead)) above[above.length - 1] = '';
  const strings = lists.length === 1 ? stringsIn(lists[0], notation) : undefined;
  const isOneList = lists.length === 1 && (!isNested || lead.includes('array'));
  return {
    above,
    rows: strings ?? (isOneList ? rowsOf(lists[0]) : lists).map((row) => row.replace(/\s+/g, ' ')),
    listed: !strings && !(isNested ? /^["'][^"']{2,}["']$/ : /^[^\s,;]+$/).test(lists[0]),
    below: after.replace(/^[\])};,]*( *dtype=[\w.]+\))?/, '').split('\n'),
  };
}

function findOpening(
  text: string,
  notation: Notation,
): (RegExpMatchArray & { index: number }) | undefined {
  for (const match of text.matchAll(OPENING)) {
    const [opened, outer, bracket, inside] = match;
    const end = match.index + opened.length + inside.length + 1;
    const isOneOfMany = !!outer || /^[\])}],?\s{0,99}\[/.test(text.slice(end, end + 102));
    if (isList(bracket, inside, notation, isOneOfMany)) return match;
  }
  return undefined;
}

/** Titles and remarks stand in brackets too: `[12]`, `(3 x 3)`, `(see below)`. */
function isList(
  bracket: string,
  inside: string,
  notation: Notation,
  isOneOfMany: boolean,
): boolean {
  if (/^\s*["']/.test(inside)) return true;
  const words = wordsOf(inside.slice(0, 200)).slice(0, 12);
  const hasCommas = inside.includes(',');
  if (isOneOfMany && (hasCommas || !/\p{L}{2}/u.test(inside))) return !inside.includes('=');
  const areCells = signsOf(words, notation).length === words.length;
  return words.length > 1 && areCells && (hasCommas || bracket === '[');
}

/** The rows of a list of strings, unless each string is one cell. */
function stringsIn(list: string, notation: Notation): string[] | undefined {
  if (!/^["']/.test(list)) return undefined;
  const strings = list.slice(1, -1).split(/["']\s*,\s*["']/);
  return strings.some((row) => signsOf(wordsOf(row), notation).length > 1) ? strings : undefined;
}

/** One list holds its rows apart by semicolons, or one a line unless a long row was folded. */
function rowsOf(list: string): string[] {
  const rows = list.split(list.includes(';') ? ';' : /,? *\n/).filter((row) => row.trim());
  const widths = new Set(rows.map((row) => wordsOf(row).length));
  return list.includes(';') || (widths.size === 1 && !widths.has(1)) ? rows : [list];
}
