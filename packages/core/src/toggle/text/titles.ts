import { fail } from '../../errors';
import { MAX_CELLS } from '../options';
import { NOT_A_CELL, type Line } from './lines';

/** A size or a date: titles that are made of cells' signs alone. */
const NUMERIC_TITLE = /^([1-9]\d*[x×][1-9]\d*|\d{4}-\d\d-\d\d):?$/i;
const DASHES = /^[\s,;|-]+$/;

interface Shape {
  readonly fields: string[];
  /** The fields joined. */
  readonly signs: string;
}

/** The lines from the first row on. The last line is a row, and shows what one looks like. */
export function skipTitle(lines: Line[]): Line[] {
  const last = lines[lines.length - 1];
  const row = shapeOf(last.text);
  const first = lines.findIndex((line) => line === last || !isTitle(line, row));
  const rows = lines.slice(first);
  return first && isUnderline(rows, row) ? rows.slice(1) : rows;
}

function shapeOf(text: string): Shape {
  const fields = text.split(/[\s,;|]+/, MAX_CELLS + 2).filter(Boolean);
  return { fields, signs: fields.join('') };
}

/** To skip a row with a slip in it would misread the board, so a line that may be one is kept. */
function isTitle({ text, listed }: Line, row: Shape): boolean {
  if (listed !== undefined) return false;
  const line = shapeOf(text);
  const { fields, signs } = line;
  const extraLength = Math.abs(signs.length - row.signs.length);
  if (NUMERIC_TITLE.test(signs) || (extraLength && /^#\d+$/.test(signs))) return true;
  // Editors turn three dots into one sign.
  if (/^[#*xo.…]+$/i.test(signs)) return false;
  const strays = signs.replace(/[\d#*xo.-]+/gi, '');
  if (!strays || fillsColumns(text, line, row)) return false;

  const isOneRun = fields.length === 1;
  const mayBeHex = /^[\da-f]+$/i.test(signs) && /[2-9]/.test(row.signs);
  if (isOneRun && !extraLength && mayBeHex) return false;
  const hasWord = /\p{L}{3}/u.test(text) && /\p{L}{2}/u.test(strays);
  if (hasWord || extraLength > 1) return true;
  return isOneRun ? strays === signs : 2 * strays.length > signs.length;
}

/** Whether cells stand apart in the line as they do in a row, and all but two at most are sound. */
function fillsColumns(text: string, { fields }: Shape, row: Shape): boolean {
  const width = row.fields.length;
  const sound = fields.filter((field) => field.length < 3 && !NOT_A_CELL.test(field)).length;
  const inColumns = /[,;|\t]/.test(text) ? width > 1 : width > 2 && fields.length === width;
  return inColumns && sound > 0 && sound >= width - 2 && 2 * sound >= fields.length;
}

/** Dashes below a title are no row where the rows have some other sign for an unlit cell. */
function isUnderline([line, ...rest]: Line[], row: Shape): boolean {
  if (!DASHES.test(line.text)) return false;
  const restHas = (sign: RegExp): boolean => rest.some(({ text }) => sign.test(text));
  if (restHas(/-/)) return false;
  if (restHas(/\d/) || (restHas(/o/i) && restHas(/[#*x]/i))) return true;
  if (!restHas(/\./)) return false;
  if (shapeOf(line.text).signs.length !== row.signs.length) return true;
  fail('invalid-text', `The dashes in ${line.name} could be a row: remove them, or type dots`);
}
