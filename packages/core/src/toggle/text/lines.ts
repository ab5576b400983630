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

/** A typed board's title and rows: no empty lines, Markdown fences or borders of a table. */
export function readLines(pasted: string): Line[] {
  const text = pasted.replace(/^```.*/gm, '');
  const jsonAt = text.search(/\[\s{0,200}[["]/);
  const lines =
    jsonAt < 0
      ? plainLines(text)
      : plainLines(text.slice(0, jsonAt)).concat(jsonRows(text, jsonAt));
  if (!lines.length) fail('invalid-text', 'The text holds no board: type one row of cells a line');
  return lines;
}

function plainLines(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n|[\r\n\u2028]/).forEach((quoted, at) => {
    if (!quoted) return;
    // NumPy and spreadsheets may write 1 as 1.00e+00.
    const line = quoted
      .replace(/["'\uFEFF]/g, '')
      .replace(/\b\d(\.\d{1,20})?e\+0[01]\b/gi, (number) => `${+number}`);
    if (/[^\s,;|]/.test(line) && !isBorder(line))
      lines.push({ name: `line ${at + 1}`, text: line });
    if (lines.length > MAX_CELLS + 100) refuseSize();
  });
  return lines;
}

/** `+---+---+` or `|---|:-:|`, but not `|-|-|` or `|---|`, which may be unlit cells. */
function isBorder(line: string): boolean {
  return (
    /^[\s|+:-]+$/.test(line) && /^\s*\+-+\+|--+:? ?\| ?:?--|\| ?:-+:? ?\|/.test(line.slice(0, 200))
  );
}

function jsonRows(text: string, start: number): Line[] {
  const inner = text.slice(start + 1);
  if (/\{|\[[^[\]]*\[/.test(inner)) fail('invalid-text', 'The JSON must be just a list of rows');
  if (inner.split(',', MAX_CELLS + 1).length > MAX_CELLS) refuseSize();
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

export function refuseSize(): never {
  fail('too-large', `The board is past the limit of ${MAX_CELLS} cells`);
}
