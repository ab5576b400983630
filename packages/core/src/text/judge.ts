import type { Notation } from './notation';
import { SEPARATOR, signsOf, wordsOf, type Line } from './words';

/** A line is left out only where it is surely no row. In doubt, the player is asked. */
export type Verdict = 'row' | 'note' | 'doubt';

/** A line, as far as it can be seen without knowing the board. */
export interface Look {
  readonly line: Line;
  readonly words: string[];
  readonly signs: string[];
  readonly fields: number;
  /** Whether it has words of several letters, as a sentence or a name has. */
  readonly hasProse: boolean;
}

/** The signs of the other rows. */
export interface Known {
  readonly signs: ReadonlySet<string>;
  readonly rows: number;
  /** Whether no row has it, nor one of its kind. */
  readonly isStrange: (sign: string) => boolean;
}

/** A size, a date or a time: titles that are made of cells' signs alone. */
const NUMERIC_TITLE =
  /^([1-9]\d*([x×][1-9]\d*){1,2}|\d{4}([-/.])\d\d\3\d\d|\d\d?([-/.])\d\d?\4(19|20)\d\d|\d\d?:\d\d):?$/i;
const KINDS = [/^\d/, /^\p{L}{2}/u, /\p{Lu}/u, /\p{L}/u, /[!-~]/, /./];
const LETTER = /\p{L}/u;

export function lookAt(line: Line, notation: Notation): Look {
  const start = Math.max(0, line.text.search(/[^\s,;|]/) - 2000);
  const text = line.text.slice(start, start + 4000);
  const words = wordsOf(text);
  const signs = signsOf(words, notation, line.listed);
  const hasProse =
    signs.length > words.length &&
    /\p{Lu}\p{Ll}|\p{L}{2} \p{L}|\p{L} \p{L}{2}/u.test(text.replace(/\b[xohf\d]+\b/gi, ''));
  return { line, words, signs, fields: text.split(SEPARATOR).length, hasProse };
}

/** Whether two lines are cut in the same way, and are equally long. */
export function areAlike(one: Look, other: Look): boolean {
  if (
    one.fields > 2 &&
    one.fields === other.fields &&
    Math.min(one.words.length, other.words.length) < one.fields
  )
    return true;
  if (one.words.length > 1 !== other.words.length > 1) return false;
  const marginOf = ({ line }: Look): number => line.text.search(/\S/);
  if (one.words.length < 2 && (one.fields !== other.fields || marginOf(one) !== marginOf(other)))
    return false;
  const haveWords = one.words.length > 1 && one.words.length === other.words.length;
  return haveWords || one.signs.length === other.signs.length;
}

export function knownFrom(rows: readonly string[][], notation: Notation): Known {
  const { isCell, mixesSigns } = notation;
  const kindOf = (sign: string): number => KINDS.findIndex((kind) => kind.test(sign));
  const typed = new Set<string>();
  for (const row of rows) for (const sign of row) typed.add(sign);
  const signs = new Set([...typed].map((sign) => sign.toLowerCase()));
  function isStrange(sign: string): boolean {
    if (signs.has(sign.toLowerCase())) return false;
    const kin = [...typed].filter((other) => kindOf(other) === kindOf(sign));
    if (!isCell(sign.toLowerCase())) return kin.every((other) => isCell(other.toLowerCase()));
    return !kin.length && !mixesSigns && /[\p{L}\d]/u.test(sign);
  }
  return { signs, rows: rows.length, isStrange };
}

export function isNumericTitle({ words }: Look): boolean {
  return NUMERIC_TITLE.test(words.join(' ').replace(/ ?([x×:]) ?/gi, '$1'));
}

/** One sign over and over, as in an underline or above a signature. */
export function isRule({ words }: Look, { mixesSigns }: Notation): boolean {
  const isDashes = /^([-–—―_=~─═])\1+$/.test(words.join(''));
  return isDashes || (!mixesSigns && words.length === 1 && /^([*#+])\1+$/.test(words[0]));
}

/** What a line at the board's edge is, beside a typical `row`. `beyond` says where a note is. */
export function judge(
  look: Look,
  row: Look,
  known: Known,
  notation: Notation,
  beyond: 'above' | 'below' | undefined,
): Verdict {
  const isAlike = areAlike(look, row);
  const mayBeRow = notation.mixesSigns && isAlike && !look.signs.some(known.isStrange);
  if (isNumericTitle(look) && !mayBeRow) return 'note';
  if (isRule(look, notation)) return judgeRule(look, row, known, notation, beyond);
  const novel = [...new Set(look.signs)].filter((sign) => !known.signs.has(sign.toLowerCase()));
  return (isAlike ? judgeAlike : judgeUnalike)(look, row, known, novel, notation);
}

function judgeRule(
  look: Look,
  row: Look,
  known: Known,
  { mixesSigns }: Notation,
  beyond: 'above' | 'below' | undefined,
): Verdict {
  const [sign] = look.signs;
  const isNovel = !known.signs.has(sign);
  const isThird = isNovel && known.signs.size > 1;
  const isDash = !'*#+'.includes(sign);
  const isAsLong =
    !isNovel &&
    row.fields === 1 &&
    row.line.text.includes(' ') &&
    look.line.text.length === row.line.text.length;
  if (!areAlike(look, row) && (!isAsLong || (beyond && row.words.length > 2))) {
    const extra = look.signs.length - row.signs.length;
    // Holes or blanks may make a row short.
    const isRun = look.words.length === 1;
    if ((extra < 0 && /^\s|[,;|]/.test(look.line.text)) || (!isRun && !isNovel)) return 'row';
    if (extra > 1 || isThird || (beyond && isRun && row.words.length > 2)) return 'note';
    return isNovel || (isDash && beyond) ? 'doubt' : 'row';
  }
  if (isThird && (sign !== '_' || look.line.number > row.line.number))
    return beyond && known.signs.has('0') && !mixesSigns ? 'note' : 'doubt';
  return isDash && beyond && (isNovel || beyond === 'below') ? 'doubt' : 'row';
}

function judgeAlike(
  { line, words, signs, fields }: Look,
  row: Look,
  known: Known,
  novel: string[],
  notation: Notation,
): Verdict {
  if (!novel.length) return 'row';
  const isUnknownWord = (word: string): boolean =>
    /^\p{L}{2,}$/u.test(word) && !notation.isCell(word.toLowerCase());
  if (row.words.length > 1 && row.words.every(isUnknownWord)) {
    return words.some((word) => row.words.includes(word)) ? 'row' : 'doubt';
  }
  const strange = novel.filter(known.isStrange);
  const letters = novel.filter((sign) => LETTER.test(sign));
  const isProse = (word: string): boolean =>
    /\p{L}.*[\p{L}\d]/u.test(word) &&
    strange.some((sign) => LETTER.test(sign) && word.includes(sign));
  if (words.length > 1 || fields > 1) {
    const isFull = fields > 1 && words.length === row.words.length;
    if (2 * new Set(words.filter(isProse)).size >= words.length + Number(isFull)) return 'note';
  } else if (isProse(words[0]) && !/^([\da-f]+|[loi01]+)$/i.test(words[0])) {
    const hasLetters = [...known.signs].some((sign) => /[^\P{L}xohf]/u.test(sign));
    if (!hasLetters && letters.length > (/^\p{Lu}\p{Ll}|\p{Lo}/u.test(line.text) ? 1 : 2))
      return 'note';
  }
  if (strange.includes('=')) return 'doubt';
  if (notation.mixesSigns) return strange.length && known.rows > 1 ? 'doubt' : 'row';
  if (letters.length > (known.rows > 1 ? 1 : 2)) return 'doubt';
  if (known.signs.size < 2) return 'row';
  const isApart = signs.every((sign) => novel.includes(sign) && !/[\d._]/.test(sign));
  const isOdd = strange.filter((sign) => LETTER.test(sign)).length > (known.rows > 1 ? 0 : 1);
  return isOdd || (isApart && (known.rows > 1 || strange.length)) ? 'doubt' : 'row';
}

function judgeUnalike(look: Look, row: Look, known: Known, novel: string[]): Verdict {
  const { line, words, signs } = look;
  const extra = signs.length - row.signs.length;
  const strange = signs.filter(known.isStrange);
  const letters = novel.filter((sign) => LETTER.test(sign)).join('').length;
  // Where spaces are cells, rows are as long as each other in characters alone.
  if (
    line.text.length === row.line.text.length &&
    /\s/.test(line.text) &&
    !letters &&
    !strange.length
  )
    return 'row';
  if (/^(#|\d\d?\/)\d+$/.test(words.join('')) && extra) return 'note';
  // A contest's first line counts its cases.
  if (/^\d\d?\s*$/.test(line.text) && (extra < -1 || signs.length === 1)) return 'doubt';
  if (holdsRow(look, row, known)) return 'row';
  const isCutAlike = words.length > 1 === row.words.length > 1 && row.line.listed === undefined;
  if (letters > (strange.length ? 1 : 2) && (strange.length || extra > 0 || !isCutAlike))
    return 'note';
  if (look.hasProse && !row.hasProse) return 'doubt';
  // Blanks may make a row short, and give it signs that no other has.
  if (
    !strange.length &&
    (!novel.length || /^[\s,;|]/.test(line.text) || /^[\d._\s,;|]+$/.test(line.text))
  )
    return 'row';
  if (!letters && 2 * signs.filter((sign) => novel.includes(sign)).length < signs.length)
    return 'row';
  return strange.length > 1 && novel.length > 1 ? 'note' : 'doubt';
}

/** Whether the line is a row with a remark, as in "101 (top row)", but not "Level 101". */
function holdsRow({ line, words }: Look, row: Look, known: Known): boolean {
  const width = row.signs.length;
  if (width < 3 || /^\W*(?!row|top)\p{L}+ #?\d+\W*$/iu.test(line.text)) return false;
  const isKnown = (word: string): boolean =>
    known.signs.has(word) ||
    [...word].every(
      (sign) => known.signs.has(sign) || (!known.isStrange(sign) && !LETTER.test(sign)),
    );
  const parts = words.flatMap((word) => word.toLowerCase().split(/[:()]/)).filter(Boolean);
  if (row.words.length === 1)
    return parts.some((word) => [...word].length === width && isKnown(word));
  let run = 0;
  return parts.some((word) => (run = isKnown(word) ? run + 1 : 0) >= row.words.length);
}
