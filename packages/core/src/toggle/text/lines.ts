import { fail } from '../../errors';
import { MAX_CELLS } from '../options';

export interface Line {
  /** For messages: "line 3", or "row 3" of JSON. */
  readonly name: string;
  readonly text: string;
  /** Set for a row of JSON: true if it lists numbers, so that `[10]` is one cell. */
  readonly listed?: boolean;
}

export const NOT_A_CELL = /[^\s,;|\d#*xo.-]/iu;
const SEPARATORS = /[\s,;|]/g;
const SIZE_TITLE = /^[1-9]\d*[x×][1-9]\d*$/i;

/** The lines that hold a typed board's rows: no empty ones, and no title. */
export function boardLines(text: string): Line[] {
  const jsonAt = text.search(/\[\s{0,200}[["]/);
  const lines =
    jsonAt < 0
      ? plainLines(text)
      : plainLines(text.slice(0, jsonAt)).concat(jsonRows(text, jsonAt));
  if (!lines.length) fail('invalid-text', 'The text holds no board: type one row of cells a line');
  const width = lines[lines.length - 1].text.replace(SEPARATORS, '').length;
  return lines.slice(
    lines.findIndex((line, at) => at === lines.length - 1 || !isTitle(line, width)),
  );
}

function plainLines(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n|[\r\n\u2028]/).forEach((quoted, at) => {
    const line = quoted.replace(/["'\uFEFF]/g, '');
    if (/[^\s,;|]/.test(line)) lines.push({ name: `line ${at + 1}`, text: line });
    if (lines.length > MAX_CELLS + 100) fail('too-large', `The board is past ${MAX_CELLS} rows`);
  });
  return lines;
}

function jsonRows(text: string, start: number): Line[] {
  let rows: unknown[];
  try {
    rows = JSON.parse(text.slice(start).trimEnd()) as unknown[];
  } catch (error) {
    fail('invalid-text', `The board is not a JSON array of rows: ${(error as Error).message}`);
  }
  return rows.map((row, at) => {
    const name = `row ${at + 1}`;
    const cells: unknown[] = Array.isArray(row) ? row : [typeof row === 'string' ? row : null];
    const isCell = (cell: unknown): boolean =>
      typeof cell === 'number' || (typeof cell === 'string' && /[^\s,;|]/.test(cell));
    if (!cells.length || !cells.every(isCell)) {
      fail('invalid-text', `The JSON's ${name} must be a list of numbers or a string of cells`);
    }
    return { name, text: cells.join(','), listed: typeof cells[0] === 'number' };
  });
}

/** A line that is mostly cells, and about as long as the rows, is a row with a slip in it. */
function isTitle({ text, listed }: Line, width: number): boolean {
  if (listed !== undefined) return false;
  const signs = text.replace(SEPARATORS, '');
  const strays = signs.replace(/[\d#*xo.-]/gi, '');
  if (SIZE_TITLE.test(signs)) return true;
  if (!strays) return false;
  const hasWord = /\p{L}{3}/u.test(text) && /\p{L}{2}/u.test(strays);
  return hasWord || 2 * strays.length > signs.length || Math.abs(signs.length - width) > 1;
}
