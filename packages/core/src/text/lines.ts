import { fail } from '../base/errors';
import { findLiteral } from './literal';
import { tidy } from './tidy';

export interface Line {
  /** For messages: "line 3", or "row 3" of a list in code. */
  readonly name: string;
  readonly text: string;
  /** Set for a row of a list in code: true if it lists numbers, so that `[10]` is one cell. */
  readonly listed?: boolean | undefined;
  /** Whether an empty line stands above it. */
  readonly followsGap?: boolean | undefined;
}

/** Room for titles and notes. */
const SPARE_LINES = 100;

/** The lines that hold anything: no empty ones, no quotes and no borders of a table. */
export function readLines(pasted: string, maxCells: number): Line[] {
  // eslint-disable-next-line no-control-regex
  if (/[\0-\x08]/.test(pasted)) {
    fail('invalid-text', 'This is not plain text: paste the board, or save its file as UTF-8');
  }
  const text = tidy(pasted);
  const literal = findLiteral(text, maxCells);
  const lines: Line[] = [];
  const add = (line: Line): void => {
    if (lines.push(line) > maxCells + SPARE_LINES) refuseSize(maxCells);
  };
  (literal?.above ?? text).split('\n').forEach((line, at, all) => {
    if (!/[^\s,;|"']/.test(line) || isBorder(line)) return;
    add({ ...lineOf(`line ${at + 1}`, line), followsGap: at > 0 && !all[at - 1].trim() });
  });
  if (literal && literal.rows.length > maxCells) refuseSize(maxCells);
  literal?.rows.forEach((row, at) => {
    add({ ...lineOf(`row ${at + 1}`, row), listed: literal.listed });
  });
  return lines;
}

function lineOf(name: string, quoted: string): Line {
  // A spreadsheet quotes a decimal comma, and NumPy may write 1 as 1.00e+00.
  const hasDecimals = /"\d+,0+",+"\d+,0+"/.test(quoted);
  const text = (hasDecimals ? quoted.replace(/"(\d+),0+"/g, '$1') : quoted)
    .replace(/["']/g, '')
    .replace(/\b\d([.,]\d{1,20})?e\+0[01]\b/gi, (number, decimals = '') =>
      // Without decimals of its own, a comma before the digits parts two cells.
      /^,[1-9]$/.test(decimals) ? number : `${Number(number.replace(',', '.'))}`,
    );
  return { name, text };
}

/** `+---+---+` or `|---|:-:|`, but not `|-|-|` or `|---|`, which may be cells. */
function isBorder(line: string): boolean {
  if (!/^[\s|+:=\u2500-\u257f-]+$/.test(line)) return false;
  const border = /^\s*\+[-=]+\+|--\+--|--+:? ?\| ?:?--|\| ?:-+:? ?\||[\u250c-\u254b\u2552-\u2570]/;
  return border.test(line.slice(0, 200));
}

/** What stands between spaces and separators. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;|]+/g) ?? [];
}

export function refuseSize(maxCells: number): never {
  fail('too-large', `The board is past the limit of ${maxCells} cells`);
}
