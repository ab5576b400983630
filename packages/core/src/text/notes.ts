import { fail } from '../base/errors';
import { wordsOf, type Line } from './lines';
import type { Notation } from './notation';

/** A size, a date or a time: titles that are made of cells' signs alone. */
const NUMERIC_TITLE =
  /^([1-9]\d*([x×][1-9]\d*){1,2}|\d{4}([-/.])\d\d\3\d\d|\d\d?([-/.])\d\d?\4(19|20)\d\d|\d\d?:\d\d):?$/i;
/** Letters that are typed for 0 and 1. */
const LOOKALIKES = /^[loi01]+$/i;
/** So many lines at each end are enough to tell what a row looks like. */
const SAMPLE = 25;

interface Shape {
  readonly line: Line;
  readonly words: string[];
  /** The signs of all words. A word that is one cell counts as one sign. */
  readonly signs: string[];
}

/**
 * The lines without the titles above the board and the notes below it. To skip a row with a slip
 * in it would misread the board, so a line that may be a row is kept, and is refused later.
 */
export function skipNotes(lines: Line[], notation: Notation): Line[] {
  const row = typicalRow(lines, notation);
  const isKept = (line: Line): boolean =>
    line === row.line ||
    line.listed !== undefined ||
    !isNote(shapeOf(line, notation), row, notation);
  const first = lines.findIndex(isKept);
  // Below the board, one word as long as a row is more likely a row than a note.
  const isRowLong = ({ words, signs }: Shape): boolean =>
    words.length === 1 && signs.length === row.signs.length;
  const last = lines.findLastIndex((line) => isKept(line) || isRowLong(shapeOf(line, notation)));
  const rows = lines.slice(first, last + 1);
  return first && isUnderline(rows, row, notation) ? rows.slice(1) : rows;
}

function shapeOf(line: Line, { cell }: Notation): Shape {
  const words = wordsOf(line.text.slice(0, 4000));
  const isOneCell = (word: string): boolean =>
    words.length > 1 && (cell.test(word) || /^\d+\.0*$/.test(word));
  return {
    line,
    words,
    signs: [...words.map((word) => (isOneCell(word) ? [...word][0] : word)).join('')],
  };
}

/** The last sound line of the commonest length. */
function typicalRow(lines: Line[], notation: Notation): Shape {
  const sample = lines.filter((_, at) => at < SAMPLE || at >= lines.length - SAMPLE);
  const shapes = sample.map((line) => shapeOf(line, notation));
  const isCell = (sign: string): boolean => sign === '/' || notation.cell.test(sign);
  const sound = shapes.filter(({ words, signs }) => {
    if (isNumericTitle(words) && !notation.mixesDigits) return false;
    if (words.length > 1 && words.every((word) => notation.cell.test(word))) return true;
    const letters = signs.join('').replace(/\P{L}+/gu, '');
    const isProse = words.length > 1 && /\p{L}{2}/u.test(words.join(' '));
    const isWord = /^\p{Lu}\p{Ll}/u.test(letters) && !/^[xo]+$/i.test(letters);
    return [...new Set(signs)].every(isCell) && !isProse && !isWord;
  });
  const votes = ({ signs }: Shape): number =>
    sound.filter((other) => other.signs.length === signs.length).length;
  return sound.reduce(
    (best, shape) => (votes(shape) >= votes(best) ? shape : best),
    sound[0] ?? shapes[shapes.length - 1],
  );
}

function isNote(shape: Shape, row: Shape, notation: Notation): boolean {
  const { line, words, signs } = shape;
  const joined = words.join('');
  const extra = signs.length - row.signs.length;
  // In Minesweeper, "2x1" may be a row.
  const mayBeRow =
    notation.mixesDigits && !extra && signs.every((sign) => notation.cell.test(sign));
  if (isNumericTitle(words) && !mayBeRow) return true;
  if (extra && /^(#|\d\d?\/)\d+$/.test(joined)) return true;
  if (/^([=~])\1\1+$/.test(joined) || (extra > 1 && /^([_—─═])\1+$/.test(joined))) return true;
  if (words.every((word) => notation.cell.test(word)) && words.length > 1 && !extra) return false;

  const strays = straysOf(shape, row, notation);
  if (!strays.length || fillsColumns(shape, row, notation) || holdsRow(shape, row)) return false;
  if (!/\p{L}/u.test(strays.join(''))) {
    return Math.abs(extra) > 1 && (2 * strays.length >= signs.length || /\(\d+\)/.test(joined));
  }

  const isOneRun = words.length === 1;
  // Cells of two digits cannot stand side by side.
  if (isOneRun && row.words.length > 1 && row.words.some((word) => /^\d\d$/.test(word)))
    return true;
  const mayBeHex = /^[\da-f]+$/i.test(joined) && /[2-9]/.test(row.line.text);
  if (isOneRun && !extra && (mayBeHex || LOOKALIKES.test(joined))) return false;
  const hasWord = /\p{L}{3}/u.test(line.text) && /\p{L}{2}/u.test(strays.join(''));
  if (hasWord || Math.abs(extra) > 1) return true;
  return isOneRun ? strays.length === signs.length : 2 * strays.length > signs.length;
}

function isNumericTitle(words: string[]): boolean {
  return NUMERIC_TITLE.test(words.join(' ').replace(/ ?([x×:]) ?/gi, '$1'));
}

/** The signs that no row of this board would hold. */
function straysOf({ words, signs }: Shape, row: Shape, { cell, alphabets }: Notation): string[] {
  const isRowLike = words.length === 1 || words.every((word) => word.length === 1);
  const inUse = alphabets.filter(
    (alphabet) =>
      isRowLike &&
      (row.signs.some((sign) => alphabet.test(sign)) ||
        (signs.length === row.signs.length && signs.every((sign) => alphabet.test(sign)))),
  );
  const isOf = (sets: readonly RegExp[], sign: string): boolean =>
    sets.some((alphabet) => alphabet.test(sign));
  return [...words.join('')].filter(
    (sign) => !isOf(inUse, sign) && (!cell.test(sign) || isOf(alphabets, sign)),
  );
}

/** Whether cells stand apart in the line as they do in a row, and all but two at most are sound. */
function fillsColumns({ line, words }: Shape, row: Shape, notation: Notation): boolean {
  const width = row.words.length;
  const isSound = (word: string): boolean =>
    row.words.includes(word) ||
    (notation.cell.test(word) && !notation.alphabets.some((alphabet) => alphabet.test(word)));
  const sound = words.filter(isSound).length;
  const inColumns = /[,;|\t]/.test(line.text) ? width > 1 : width > 2 && words.length === width;
  return inColumns && sound > 0 && sound >= width - 2 && 2 * sound >= words.length;
}

/** Whether the line is a row with a remark, as in "101 (top row)", but not "Level 101". */
function holdsRow({ line, words }: Shape, row: Shape): boolean {
  const width = row.signs.length;
  if (width < 3 || /^\W*(?!row|top)\p{L}+ #?\d+\W*$/iu.test(line.text)) return false;
  const known = new Set([...row.words.join('').toLowerCase(), ...'01']);
  const isKnown = (word: string): boolean =>
    [...word.toLowerCase()].every((sign) => known.has(sign));
  const parts = words.flatMap((word) => word.split(/[:()]/)).filter(Boolean);
  if (row.words.length === 1) {
    return parts.some((word) => [...word].length === width && isKnown(word));
  }
  let run = 0;
  return parts.some((word) => (run = isKnown(word) ? run + 1 : 0) >= row.words.length);
}

/** Dashes below a title are no row where the rows have some other sign for an empty cell. */
function isUnderline([line, ...rest]: Line[], row: Shape, notation: Notation): boolean {
  const restHas = (sign: RegExp): boolean => rest.some(({ text }) => sign.test(text));
  if (!rest.length) return false;
  if (/^\s*(_{3,}|[–—―]{3,})\s*$/.test(line.text) && !restHas(/[_–—―-]/)) refuseRule(line);
  if (!/^[\s,;|-]+$/.test(line.text)) return false;
  if (/^-{3,}$/.test(line.text.trim()) && row.words.length > 1) return true;
  if (restHas(/-/)) return false;
  if (shapeOf(line, notation).signs.length !== row.signs.length) return true;
  const hasOwnSign = restHas(/\d/) || (restHas(/o/i) && restHas(/[#*x]/i));
  if (hasOwnSign && !notation.mixesDigits) return true;
  if (!hasOwnSign && !restHas(/\./)) return false;
  refuseRule(line);
}

function refuseRule({ name }: Line): never {
  fail('invalid-text', `The dashes in ${name} could be a row: remove them, or the title above`);
}
