import type { Notation } from './notation';

export interface Line {
  readonly number: number;
  /** For messages: "line 3", or "row 3" of a list in code. */
  readonly name: string;
  readonly typed: string;
  /** What is left of it for the next stage. */
  readonly text: string;
  /** How many lines without a sign stand just above it. */
  readonly gap: number;
  /** Set for a row of a list in code: true if it lists cells, so that `[10]` is one cell. */
  readonly listed?: boolean | undefined;
}

export const SEPARATOR = /[,;|\t]/;

/** Whether it has only spaces and separators. It may still be a row of blank cells. */
export function isEmpty({ text }: Line): boolean {
  return !/[^\s,;|]/.test(text);
}

/** What stands between spaces and separators. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;|]+/g) ?? [];
}

/** Spreadsheets and NumPy write 1 as 1.0. */
export function withoutDecimals(word: string): string {
  return word.length > 1 ? word.replace(/^(-?\d+)\.0*$/, '$1') : word;
}

/** Where something else parts the numbers, a comma before their zeros is a decimal comma. */
export function withoutDecimalCommas(text: string): string {
  if (!text.includes(',0') || !/\d[\s;|]+-?\d/.test(text)) return text;
  const whole = text.replace(/(\d),0+(?![\d,])/g, '$1');
  return /\d,\d/.test(whole) ? text : whole;
}

/** A line's signs, with no regard to blanks. A word that is one cell counts as one sign. */
export function signsOf(words: readonly string[], { isCell }: Notation, listed = false): string[] {
  const standApart = listed || words.length > 1;
  const signs: string[] = [];
  for (const typed of words) {
    const word = standApart ? withoutDecimals(typed) : typed;
    const mayBeCell = word.length > 1 && (standApart || /^(\p{L}+|-1)$/u.test(word));
    if (mayBeCell && isCell(word.toLowerCase())) signs.push(word);
    else for (const sign of word) signs.push(sign);
  }
  return signs;
}
