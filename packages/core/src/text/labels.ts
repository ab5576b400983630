import { knownFrom, type Known, type Verdict } from './judge';
import type { Notation } from './notation';
import { signsOf, wordsOf, type Line } from './words';

/** "1:", "b)", "3.", "R1" or "Row 4", before a row. NumPy's "1. 0. 1." is a row itself. */
const ROW_LABEL =
  /^ {0,20}(?:(?:(?:row|line) ?|r(?=\d+[\s:,;]))(\d{1,4})(?: ?[:.)=]| - |[,;\t])?|(\d{1,4}|[a-z])(?: ?[:)]|\.(?= +(?!\d+\.0*(?:\s|$))\S))) ?/i;
const BULLET = /^\s*([-*+•◦‣▪·–>]) +(?=\S)/;
/** A word and a colon, as in "top: 1 0 1", or a speaker's name in a chat. */
const NAME = /^ {0,20}\p{L}{2,20}: +\S/u;
const FIRST_WORD = /^([\s,;|]*)([^\s,;|]+)( *[,;|\t])?/;

/** 0 1 2 …, 1 2 3 … or A B C …, or a count down to 1 as on a chessboard. */
export function isCount(items: readonly string[]): boolean {
  const start = rankOf(items[0]);
  const step = start > 2 && start === items.length ? -1 : 1;
  const goesOn = (item: string, at: number): boolean => rankOf(item) === start + step * at;
  return items.length > 1 && (start <= 1 || step < 0) && items.every(goesOn);
}

/** A number itself, and a letter's place in the alphabet. */
function rankOf(item = ''): number {
  return /^\d+$/.test(item) ? Number(item) : /^[a-z]$/i.test(item) ? parseInt(item, 36) - 9 : NaN;
}

/** Whether a count is labels or cells. The shorter it is, the likelier cells make it by chance. */
export function judgeCount(count: readonly string[], known: Known, isApart: boolean): Verdict {
  const last = count[count.length - 1];
  if (count.length < 3 && (!isApart || last === '1')) return 'row';
  if (count.some(known.isStrange) && known.signs.size > 1) return 'note';
  return count.length > (isApart ? 2 : 4) || !known.signs.has(last.toLowerCase()) ? 'doubt' : 'row';
}

/** Cuts off the labels that no cell could be, where they count the rows. */
export function dropRowLabels(lines: Line[]): Line[] {
  const matches = lines.map(({ text, listed }) => (listed ? null : ROW_LABEL.exec(text)));
  if (!isCount(matches.flatMap((match) => (match ? (match[1] ?? match[2]) : [])))) return lines;
  return lines.map((line, at) => ({ ...line, text: line.text.slice(matches[at]?.[0].length) }));
}

/** Whether the first column is bullets, or the rows' numbers or names. A count `above` may leave it out. */
export function judgeColumn(lines: Line[], above: Line | undefined, notation: Notation): Verdict {
  if (lines.length < 2) return 'row';
  if (lines.every(({ text }) => NAME.test(text))) return 'doubt';
  const bullet = BULLET.exec(lines[0].text)?.[1];
  const hasBullets = !!bullet && lines.every(({ text }) => BULLET.exec(text)?.[1] === bullet);
  const firstOf = ({ text }: Line): string => FIRST_WORD.exec(text)?.[2] ?? '';
  const startsCount = Math.abs(rankOf(firstOf(lines[0])) - rankOf(firstOf(lines[1]))) === 1;
  const labels = startsCount ? lines.map(firstOf) : [];
  if (!hasBullets && !isCount(labels)) return 'row';

  const rests = lines.slice(0, 50).map((line) => withoutLabel(line).text.slice(0, 4000));
  const rows = rests.map((rest) => signsOf(wordsOf(rest), notation));
  const known = knownFrom(rows, notation);
  if (!known.signs.size) return 'row';
  const areRuns = rests.every((rest, at) => wordsOf(rest).length === 1 && rows[at].length > 1);
  const standsOff = areRuns && known.signs.size > 1 && labels.at(-1) !== '1';
  if (hasBullets) {
    if (standsOff || rests.every((rest) => /[,;|\t]/.test(rest) && !/^\s*[,;|\t]/.test(rest))) {
      return 'note';
    }
    const mayBeCell = notation.isCell(bullet) && (notation.mixesSigns || known.signs.size < 2);
    return mayBeCell || known.signs.has(bullet) || /[+>]/.test(bullet) ? 'doubt' : 'note';
  }
  const names = wordsOf(above?.text ?? '');
  const columns = names.length === 1 ? [...names[0]] : names;
  const isNamed =
    isCount(columns) &&
    (columns.length === rows[0].length ||
      (/^[\s,;|]/.test(above?.text ?? '') && !/^[\s,;|]/.test(lines[0].text)));
  return standsOff || isNamed ? 'note' : judgeCount(labels, known, true);
}

/** A label's field goes with it. In a run of signs, the label is the first. */
export function withoutLabel(line: Line): Line {
  const { text } = line;
  const [all = '', before = '', label = '', separator] = FIRST_WORD.exec(text) ?? [];
  if (separator && !BULLET.test(text)) return { ...line, text: before + text.slice(all.length) };
  const rest = text.slice(before.length + label.length);
  return { ...line, text: rest ? rest.replace(/^ /, '') : [...label].slice(1).join('') };
}
