import type { Reply } from '../base/errors';
import { range, type Size } from '../base/grid';
import { ask, quote } from './ask';
import { areAlike, isNumericTitle, isRule, judge, knownFrom, lookAt } from './judge';
import type { Known, Look, Verdict } from './judge';
import { dropRowLabels, isCount, judgeColumn, judgeCount, withoutLabel } from './labels';
import type { Page } from './lines';
import type { GridOptions, Headers, Notation } from './notation';
import { isEmpty, wordsOf, type Line } from './words';

/** So many lines at each end are enough to tell what a row looks like. */
const SAMPLE = 25;
const MAX_NOTES = 200;

/** The lines from `first` up to `end` may be rows, and those from `sure` up to `sureEnd` are. */
type Bounds = [first: number, sure: number, sureEnd: number, end: number];

/** The board's lines, without labels. The others go to the notes. `size` is the text's own. */
export function findRows(
  page: Page,
  notation: Notation,
  { headers, firstLine, lastLine }: GridOptions,
  size: Size | undefined,
): Page {
  const all = dropRowLabels(page.lines);
  const lines = all.filter((line) => !isEmpty(line));
  const [first, sure, sureEnd, end] = isBlock(lines)
    ? [0, 0, lines.length, lines.length]
    : findBounds(lines, page.notes, notation);
  const fits = (from: number, to: number): boolean => to - from === size?.rows;

  const ends = range(end - sureEnd + 1).map((more) => sureEnd + more);
  const fitting = ends.filter((to) => fits(first, to) || fits(sure, to));
  if (ends.length > 1 && fitting.length !== 1 && lastLine === undefined) {
    const replies = ends.map((to) => ({
      label:
        to === sureEnd
          ? 'A note'
          : ends.length > 2
            ? `Rows go on to ${lines[to - 1].name}`
            : 'A row',
      options: { lastLine: lines[to - 1].number },
    }));
    ask('lastLine', `${nameOf(lines[sureEnd])} could be a row, or a note below the board`, replies);
  }
  const to =
    ends.findLast((one) => lines[one - 1].number <= (lastLine ?? 0)) ?? fitting[0] ?? sureEnd;
  const columnFrom = (from: number): Verdict =>
    judgeColumn(lines.slice(from, to), lines[from - 1], notation);
  const column = columnFrom(sure);
  const widthOf = (at: number): number => lookAt(lines[at], notation).signs.length;
  if (!headers && ((sure > first && !firstLine) || column === 'doubt')) {
    if (size && fits(first, to) && widthOf(sure) === size.cols) headers = 'none';
    else
      askForHeaders(
        lines.slice(first, sure + 1),
        column,
        sure > first ? columnFrom(first) : column,
      );
  }

  let from = first;
  if (firstLine)
    from = Math.max(
      first,
      lines.findIndex(({ number }) => number >= firstLine),
    );
  else if (headers === 'top' || headers === 'both') {
    // The header may have gone already, as a title.
    const names = wordsOf(lines[first - 1]?.text ?? '').length;
    const isGone = names > 2 && [0, 1].includes(widthOf(first) - names);
    from = sure > first || isGone ? sure : first + 1;
  }
  const isLabelled =
    (from === sure ? column : columnFrom(from)) === 'note' ||
    ((headers === 'left' || headers === 'both') && all === page.lines);
  // Lines without a sign stay with the board: they may be rows of blanks.
  const start = all.indexOf(lines[from - 1]) + 1;
  const board = all.slice(start, to < lines.length ? all.indexOf(lines[to]) : undefined);
  return {
    lines: isLabelled ? board.map(withoutLabel) : board,
    notes: page.notes.concat(lines.slice(0, from), lines.slice(to)),
  };
}

function nameOf({ name, typed }: Line): string {
  return `${quote(typed)} in ${name}`;
}

/** `lines` are those in doubt, and the first sure row. */
function askForHeaders(lines: Line[], column: Verdict, columnWithTop: Verdict): never {
  const [top, ...starts] = lines;
  const replyFor = (headers: Headers, label: string, start: Line): Reply => ({
    label,
    // The rows of a list in code share one number. Later replies may change what is in doubt.
    options:
      start.listed === undefined || top.listed === undefined
        ? { headers, firstLine: start.number }
        : { headers },
  });
  const replies = starts.map((start) =>
    replyFor(
      'top',
      starts.length > 1 ? `The board starts in ${start.name}` : 'The top line is a heading',
      start,
    ),
  );
  if (columnWithTop === 'doubt') replies.push(replyFor('left', 'The left column is labels', top));
  if (starts.length && column === 'doubt') {
    replies.push(replyFor('both', 'Both the top and the left are labels', lines[starts.length]));
  }
  replies.push(replyFor('none', 'All of it is the board', top));
  const doubt = starts.length
    ? `${nameOf(top)} could be a row, or a heading`
    : 'The first column could be cells, or labels';
  ask('headers', doubt, replies);
}

/** Most texts are equally long lines whose ends hold nothing new, and need no closer look. */
function isBlock(lines: Line[]): boolean {
  if (lines.length < 3) return lines.length < 2;
  const { length } = lines[0].text;
  if (lines.some(({ text }) => text.length !== length)) return false;
  const inner = lines
    .slice(1, Math.min(SAMPLE, lines.length - 1))
    .map(({ text }) => text)
    .join('');
  return [lines[0], lines[lines.length - 1]].every(({ text }) => {
    for (const sign of text) if (!inner.includes(sign)) return false;
    // Counts, sizes and rules.
    return !/^\W*(a\W*b|0?\W*1\W*2|[2-9]\W)|^[\s,;|]*[-–—―_=~─═][^\p{L}\d]*$/iu.test(text);
  });
}

/** Walks in from each end, up to the first line that is surely a row. */
function findBounds(lines: Line[], notes: Line[], notation: Notation): Bounds {
  const isSampled = (_: Line, at: number): boolean => at < SAMPLE || at >= lines.length - SAMPLE;
  const looks = lines.filter(isSampled).map((line) => lookAt(line, notation));
  const row = typicalRow(looks, notation);
  let others = looks.filter(
    (look) =>
      !isRule(look, notation) &&
      (row.hasProse || !look.hasProse) &&
      (areAlike(look, row) || look.line.text.length === row.line.text.length),
  );
  let [first, sure, sureEnd, end] = [0, 0, lines.length, lines.length];

  function judgeAt(at: number, isBelow: boolean): Verdict {
    if ((isBelow ? lines.length - at : at) > MAX_NOTES) return 'row';
    const look = lookAt(lines[at], notation);
    const rest = others.filter(({ line }) => line !== look.line);
    if (look.line === row.line && !rest.length) return 'row';
    const known = knownFrom(
      (rest.length ? rest : [row]).map(({ signs }) => signs),
      notation,
    );
    const { number } = look.line;
    const hasBeyond = isBelow
      ? at < lines.length - 1 || notes.some((note) => note.number > number)
      : at > 0 || notes.some((note) => note.number < number);
    let verdict =
      (isBelow && look.line.listed !== undefined
        ? undefined
        : judgeHeading(look, row, known, isBelow ? [] : lines.slice(at + 1, sureEnd), notation)) ??
      (look.line.listed === undefined
        ? judge(look, row, known, notation, hasBeyond ? (isBelow ? 'below' : 'above') : undefined)
        : 'row');
    // Two lines of a few signs in common may be the board, whatever the others look like.
    const inner = lookAt(lines[isBelow ? at - 1 : at + 1], notation);
    const isTwin = likeness(look, inner) === 1 && !areAlike(look, row) && !isRule(look, notation);
    if (verdict === 'note' && (isTwin || look.line === row.line)) verdict = 'doubt';
    if (verdict !== 'row') others = rest;
    return verdict;
  }

  for (let verdict; sureEnd > 1 && (verdict = judgeAt(sureEnd - 1, true)) !== 'row';) {
    sureEnd--;
    if (verdict === 'note') end = sureEnd;
  }
  for (let verdict; sure < sureEnd - 1 && (verdict = judgeAt(sure, false)) !== 'row';) {
    sure++;
    if (verdict === 'note') first = sure;
  }
  return [first, sure, sureEnd, end];
}

/** The share of a line's signs that a line of the same shape has too. */
function likeness(look: Look, other: Look | undefined): number {
  if (!other || !areAlike(look, other)) return -1;
  const signs = new Set(other.signs);
  return look.signs.filter((sign) => signs.has(sign)).length / look.signs.length;
}

/** The line that looks most like a row: of few and usual signs, and like its neighbours. */
function typicalRow(looks: Look[], notation: Notation): Look {
  const scores = looks.map((look, at) => {
    const signs = [...new Set(look.signs)];
    const isUsual =
      !look.hasProse && signs.every((sign) => sign === '/' || notation.isCell(sign.toLowerCase()));
    const repeats = Math.min(4, look.signs.length / Math.min(4, signs.length) / 2);
    const support = [-2, -1, 1, 2].reduce(
      (sum, step) => sum + Math.max(0, 0.3 + likeness(look, looks[at + step])),
      0,
    );
    const score = (isUsual ? 1 : 0) + (look.line.listed === undefined ? 0 : 9) + repeats + support;
    const isSize = !at && /^\d+ \d+$/.test(look.line.text) && looks[1].words.length > 2;
    const isHeading =
      isSize ||
      isNumericTitle(look) ||
      isRule(look, notation) ||
      (look.words.length > 2 && isCount(look.words));
    return score / (isHeading ? 8 : look.hasProse ? 5 : 1);
  });
  return looks[scores.lastIndexOf(Math.max(...scores))];
}

/** The verdict on a line that gives the board's size or counts its columns, if it does. */
function judgeHeading(
  look: Look,
  row: Look,
  known: Known,
  below: Line[],
  { isCell }: Notation,
): Verdict | undefined {
  const { words, signs, line } = look;
  // No heading has a blank between two of its fields.
  if (/[^\s,;|] *[,;|\t] *[,;|\t][\s,;|]*[^\s,;|]/.test(line.text.slice(0, 200))) return undefined;
  const widths = [row.signs.length, row.words.length, row.fields];
  if (!line.listed && below.length > 1 && words.length < 4 && /^[\d\s,;]+$/.test(line.text)) {
    const [one, other = one] = words.map(Number);
    const fits = (rows: number, cols: number): boolean =>
      rows === below.length && cols > 1 && widths.includes(cols);
    if (fits(one, other) || fits(other, one)) {
      const isAsLong = ({ text }: Line): boolean =>
        text.length === line.text.length && text.includes(' ');
      return areAlike(look, row) || below.some(isAsLong) ? 'doubt' : 'note';
    }
  }
  const items = words.length > 1 ? words : signs;
  const count = isCount(items) ? items : items.slice(1);
  if (!isCount(count)) return undefined;
  const labels = below.slice(0, 3).map(({ text }) => wordsOf(text.slice(0, 99))[0]);
  const isIndented = /^[\s,;|]/.test(line.text) && line.text.length === row.line.text.length;
  if (
    isCount(labels) &&
    /[\s,;|]/.test(row.line.text) &&
    (isIndented || widths.includes(count.length + 1))
  ) {
    const hasCorner = count !== items && isCell(items[0].toLowerCase());
    if (count.at(-1) !== '1') return hasCorner ? 'doubt' : 'note';
    if (!hasCorner) return 'doubt';
  }
  const isAsWide = widths.includes(count.length) || line.text.length === row.line.text.length;
  if (count !== items || !isAsWide) return undefined;
  const verdict = judgeCount(count, known, words.length > 1);
  // Below the board, only letters count its columns.
  return verdict === 'row' || (!below.length && /\d/.test(count[0]) && verdict === 'doubt')
    ? undefined
    : verdict;
}
