import { refuseLink } from '../base/code';
import { fail } from '../base/errors';
import { refuseSize } from './ask';
import { legendIn } from './legend';
import { findLiteral } from './literal';
import type { Notation } from './notation';
import { tidy } from './tidy';
import { isEmpty, type Line } from './words';

/** All that a text holds. Each later stage moves what it does not take for a row to `notes`. */
export interface Page {
  readonly lines: Line[];
  readonly notes: Line[];
}

/** Room for titles and notes. */
const SPARE_LINES = 100;
/** After a list's row, or before a word. Anywhere else, # and / may be cells. */
const COMMENT = /([\])}],? {0,99})(?=#|\/\/|% )|(?:^|\s)(?=(?:#|\/\/) (?![xoh]+\b)\p{L}\p{Ll}{2})/u;
/** `+---+---+` or `|---|:-:|`, but not `|-|-|` or `|---|`, which may be cells. */
const BORDER = /^\s*\+[-=]+\+|--\+--|--+:? ?\| ?:?--|\| ?:-+:? ?\|/;
/** As "Goal:" between two boards. */
const CAPTION = /^ {0,99}\p{L}[\p{L} ]{2,99}: {0,99}$/u;

/** Parts the lines that may be rows from comments, legends and a table's borders. */
export function readLines(pasted: string, notation: Notation): Page {
  // eslint-disable-next-line no-control-regex
  if (/[\0-\x08]/.test(pasted)) {
    fail('invalid-text', 'This is not plain text: paste the board, or save its file as UTF-8');
  }
  refuseLink(pasted);
  const { maxCells } = notation;
  const whole = tidy(pasted);
  const hasBars = whole.includes('|');
  const lines: Line[] = [];
  const notes: Line[] = [];
  const add = (list: Line[], line: Line): void => {
    if (list.push(line) > maxCells + SPARE_LINES) refuseSize(maxCells);
  };
  function addLines(texts: readonly string[], first: number): void {
    let gap = 0;
    texts.forEach((text, at) => {
      if (!text) return gap++;
      const line = lineOf(first + at, text, gap);
      const isCaption = CAPTION.test(text);
      const isNote = isCaption || isBorder(text, hasBars) || legendIn(line.text, notation);
      add(isNote ? notes : lines, line);
      gap = isCaption || isEmpty(line) ? gap + 1 : 0;
    });
  }

  const texts = whole.split('\n').map((text, at) => {
    const comment = /[#/%]/.test(text) && COMMENT.exec(text);
    if (!comment) return text;
    const end = comment.index + (comment[1]?.length ?? 0);
    add(notes, lineOf(at + 1, text.slice(end), 0));
    return text.slice(0, end).trimEnd();
  });
  const literal = /[[({]/.test(whole) && findLiteral(texts.join('\n'), notation);
  if (!literal) addLines(texts, 1);
  else {
    const { above, rows, listed, below } = literal;
    addLines(above, 1);
    rows.forEach((row, at) => {
      add(lines, { ...lineOf(above.length, row, 0), name: `row ${at + 1}`, listed });
    });
    addLines(below, texts.length - below.length + 1);
  }
  return { lines, notes };
}

function lineOf(number: number, typed: string, gap: number): Line {
  const text = /["'+]/.test(typed) ? withoutQuotes(typed) : typed;
  return { number, name: `line ${number}`, typed, text, gap };
}

function withoutQuotes(typed: string): string {
  // A spreadsheet quotes a decimal comma, and NumPy may write 1 as 1.00e+00.
  const hasDecimals = /"\d+,0+",+"\d+,0+"/.test(typed);
  return (hasDecimals ? typed.replace(/"(\d+),0+"/g, '$1') : typed)
    .replace(/["']/g, '')
    .replace(/\b\d([.,]\d{1,20})?e\+0[01]\b/gi, (number, decimals = '') =>
      // Without decimals of its own, a comma before the digits parts two cells.
      /^,[1-9]$/.test(decimals) ? number : `${Number(number.replace(',', '.'))}`,
    );
}

/** Without bars beside the rows, `+-+` is a row. */
function isBorder(line: string, hasBars: boolean): boolean {
  if (!/^[\s|+:=\u2500-\u257f-]+$/.test(line)) return false;
  return /[\u250c-\u254b\u2552-\u2570]/.test(line) || (hasBars && BORDER.test(line.slice(0, 200)));
}
