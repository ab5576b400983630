import { fail } from '../base/errors';
import { range } from '../base/grid';
import { cellsOf, cut, frame, refuseCell, refuseLengths, signsIn, spanOf, tighten } from './layout';
import type { Layout, Row, Setting } from './layout';
import { isEmpty, wordsOf, type Line } from './words';

/** Each board that lines without separators could be. Spaces part cells, or are cells themselves. */
export function bySpaces(all: Line[], setting: Setting): Layout[] {
  const { notation, hasBlanks } = setting;
  const lines = all.filter((line) => !isEmpty(line));
  // An editor makes a long dash of one, two or three dashes.
  if (lines.every(({ text }) => /[–—―]/.test(text) && wordsOf(text).length === 1)) {
    fail('invalid-text', `A long dash in ${lines[0].name} could be several cells: type dots`);
  }
  const rows = cut(lines, notation, (line) => cellsOf(line, notation));
  const signs = signsIn(rows);
  const long = [...signs].filter((sign) => !/^.$/u.test(sign));
  const areWords =
    long.length === signs.size &&
    /^\p{L}+$/u.test(long.join('')) &&
    new Set(long.join('')).size > 3;
  const wrong = areWords
    ? undefined
    : long.find((word) => !notation.isCell(word) && !/^-\d$/.test(word));
  const isEven = !wrong && rows.every(({ cells }) => cells.length === rows[0].cells.length);
  const byWords = isEven ? frame(rows, notation) : undefined;

  const hasSpaces = all.some(({ text, gap }) => text.includes(' ') || (gap && hasBlanks));
  // A word takes several columns, but 10 may be two cells.
  const isWide =
    !wrong && (long.some((word) => /\D/.test(word)) || /\d\.0* +\d+\./.test(lines[0].text));
  const isHuge = all.reduce((sum, { text }) => sum + text.length, 0) > 4 * notation.maxCells;
  const marks = long.length
    ? new Set(lines.map(({ text }) => wordsOf(text).join('')).join(''))
    : signs;
  const layouts =
    !hasSpaces || isWide || isHuge || lines[0].listed
      ? []
      : byColumns(all, marks, byWords, setting);
  // Spaces that move from row to row are mostly a loose margin, but not in a tidy block.
  const isRuledOut = layouts.length && !long.length && isBlock(lines) && !isRegular(lines);
  if (byWords && !isRuledOut) layouts.unshift(byWords);
  return layouts.length ? layouts : wrong ? refuseCell(rows, wrong) : refuseLengths(rows);
}

function isBlock(lines: Line[]): boolean {
  return lines.every(({ text }) => text.length === lines[0].text.length);
}

/** Whether all lines have their spaces in the same places. */
function isRegular(lines: Line[]): boolean {
  const spacingOf = ({ text }: Line): string => text.trimEnd().replace(/\S/gu, '#');
  const first = spacingOf(lines[0]);
  return lines.every((line) => spacingOf(line) === first);
}

/** The boards in which each cell is read from its place in the line. */
function byColumns(
  all: Line[],
  marks: ReadonlySet<string>,
  byWords: Layout | undefined,
  setting: Setting,
): Layout[] {
  const { notation, hasBlanks, hasSize } = setting;
  const lines = all.filter((line) => !isEmpty(line));
  const [{ text: top }] = lines;
  const isBlankRow = ({ text }: Line): boolean =>
    /^ +$/.test(text) && text.length === [...top].length;
  const isComplete = notation.isComplete(marks) && !hasSize;
  const isLone = marks.size === 1 && !isComplete;
  if (byWords && !all.some(isBlankRow) && !/\S {3,}\S/.test(top) && isRegular(lines)) {
    // Blanks would be whole columns. One sign in a square is rather a board that is all lit.
    const isOblong =
      isLone && !notation.mixesSigns && !/\d/.test(top) && byWords.rows !== byWords.cols;
    const hasMargin = isBlock(lines) && (isLone ? / $/ : /^ | $/).test(top);
    if (isComplete || !(hasBlanks || hasSize || isOblong || hasMargin)) return [];
  }

  const rows = all
    .filter((line) => !isEmpty(line) || isBlankRow(line))
    .map((line) => ({
      line,
      cells: [...line.text].map((sign) => (/[\s,;|]/.test(sign) ? '' : sign)),
    }));
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((sign, at) => sign && used.add(at));
  const columns = [...used].sort((one, other) => one - other);
  const steps = [4, 3, 2, 1].filter((by) => columns.every((at) => (at - columns[0]) % by === 0));
  const step = used.size > 1 ? steps[0] : 1;
  const every = (by: number): Row[] =>
    rows.map(({ line, cells }) => ({
      line,
      cells: cells.filter((_, at) => (at - columns[0]) % by === 0),
    }));
  // Rows that are set off by half a cell, as on a hex board, hold no two signs side by side.
  const isSetOff = step === 1 && used.size > 1 && !lines.some(({ text }) => /\S\S/u.test(text));
  const areSpaced = 2 * lines.filter(({ text }) => /\S \S/.test(text)).length > lines.length;
  if (
    isSetOff &&
    (byWords ? byWords.cols > 1 && !isLone && (isComplete || !hasBlanks) : isComplete && areSpaced)
  )
    return [];

  if (isComplete) {
    const hasBlankColumn = columns.length <= columns[columns.length - 1] - columns[0];
    const tight = (step > 1 || !hasBlankColumn) && tighten(spanOf(every(step)), notation);
    return tight ? [tight] : [];
  }
  // Where a state has no sign but the blank, any margin and any space may be cells.
  return steps
    .filter((by) => by < 3 || by === step)
    .flatMap((by) => [every(by), withLostRows(every(by))])
    .flatMap((some) => {
      const tight = tighten(spanOf(some), notation, isLone || hasBlanks);
      return tight ? [frame(some, notation), tight] : [];
    });
}

/** An editor leaves nothing of a row of spaces. */
function withLostRows(rows: Row[]): Row[] {
  return rows.flatMap((row, at) => {
    const { gap, number } = row.line;
    const lost = at ? Math.min(gap, number - rows[at - 1].line.number - 1, 99) : 0;
    return [...range(Math.max(0, lost)).map(() => ({ line: row.line, cells: [] })), row];
  });
}
