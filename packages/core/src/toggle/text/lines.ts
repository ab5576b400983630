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
const SIZE_TITLE = /^[1-9]\d*[x×][1-9]\d*$/i;

/** The lines that hold a typed board's rows: no empty ones, no Markdown fences and no title. */
export function boardLines(pasted: string): Line[] {
  const text = pasted.replace(/^```.*/gm, '');
  const jsonAt = text.search(/\[\s{0,200}[["]/);
  const lines =
    jsonAt < 0
      ? plainLines(text)
      : plainLines(text.slice(0, jsonAt)).concat(jsonRows(text, jsonAt));
  if (!lines.length) fail('invalid-text', 'The text holds no board: type one row of cells a line');
  const last = lines[lines.length - 1];
  const shape = shapeOf(last.text);
  return lines.slice(lines.findIndex((line) => line === last || !isTitle(line, shape)));
}

function plainLines(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n|[\r\n\u2028]/).forEach((quoted, at) => {
    if (!quoted) return;
    const line = quoted.replace(/["'\uFEFF]/g, '');
    if (/[^\s,;|]/.test(line)) lines.push({ name: `line ${at + 1}`, text: line });
    if (lines.length > MAX_CELLS + 100) refuseSize();
  });
  return lines;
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

interface Shape {
  readonly fields: string[];
  /** The fields joined. */
  readonly signs: string;
}

function shapeOf(text: string): Shape {
  const fields = text.split(/[\s,;|]+/, MAX_CELLS + 2).filter(Boolean);
  return { fields, signs: fields.join('') };
}

/** A line that is mostly cells, and about as long as `row`, is a row with a slip in it. */
function isTitle({ text, listed }: Line, row: Shape): boolean {
  if (listed !== undefined) return false;
  const { fields, signs } = shapeOf(text);
  if (SIZE_TITLE.test(signs)) return true;
  const strays = signs.replace(/[\d#*xo.-]+/gi, '');
  if (!strays) return false;
  const width = row.fields.length;
  const sound = fields.filter((field) => field.length < 3 && !NOT_A_CELL.test(field)).length;
  const inColumns = /[,;|\t]/.test(text) ? width > 1 : width > 2 && fields.length === width;
  if (inColumns && sound > 0 && sound >= width - 2 && 2 * sound >= fields.length) return false;
  const hasWord = /\p{L}{3}/u.test(text) && /\p{L}{2}/u.test(strays);
  return (
    hasWord || 2 * strays.length > signs.length || Math.abs(signs.length - row.signs.length) > 1
  );
}
