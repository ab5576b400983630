import { fail } from '../../errors';
import { MAX_CELLS } from '../options';
import { NOT_A_CELL, readLines, refuseSize, type Line } from './lines';
import { skipTitle } from './titles';

export interface TypedBoard {
  readonly rows: number;
  readonly cols: number;
  readonly cells: number[];
}

const SEPARATOR = /[,;|\t]/;
const ONE_CELL = /^(.|1[0-5])$/;

/** Reads one row a line. Whatever could be read in two ways is refused. */
export function readTypedBoard(text: string): TypedBoard {
  const lines = skipTitle(readLines(text));
  const symbols: string[] = [];
  let first: Row | undefined;
  for (const line of lines) {
    const row = splitRow(line);
    first ??= row;
    if (row.blanks !== first.blanks) refuseBlanks(row.blanks ? line : lines[0]);
    if (row.cells.length !== first.cells.length) {
      fail(
        'invalid-text',
        `Rows must be equally long, but ${lines[0].name} has ${first.cells.length} ` +
          `${first.cells.length > 1 ? 'cells' : 'cell'} and ${line.name} has ${row.cells.length}`,
      );
    }
    for (const cell of row.cells) symbols.push(cell);
    checkCellCount(symbols.length);
  }
  const used = new Set(symbols);
  if (used.size === 1 && /\D/.test(symbols[0])) {
    // With one symbol only, spaces that move from row to row stand for the other state.
    const shifted = lines.find((line) => line.text.trimEnd() !== lines[0].text.trimEnd());
    if (shifted) refuseBlanks(shifted);
  }
  return {
    rows: lines.length,
    cols: symbols.length / lines.length,
    cells: symbols.map(meaningOf([...used])),
  };
}

interface Row {
  readonly cells: string[];
  /** How many empty fields come first. A margin that all rows share is harmless. */
  readonly blanks: number;
}

function splitRow(line: Line): Row {
  const { name, text, listed } = line;
  const [stray] = NOT_A_CELL.exec(text) ?? [];
  if (stray) {
    const isHex = /^[\da-f\s,;|]+$/i.test(text);
    const advice = isHex ? 'digits (10 to 15 with spaces between cells)' : 'digits';
    fail('invalid-text', `"${stray}" in ${name} is no cell: use ${advice}, or # * X O . -`);
  }
  const fields = text.toLowerCase().split(SEPARATOR, 2 * MAX_CELLS + 4);
  checkCellCount(fields.length / 2 - 1);
  while (!fields[fields.length - 1].trim()) fields.pop();
  const blanks = fields.findIndex((field) => field.trim());
  let cells = fields.slice(blanks).map((field) => field.trim());
  if (cells.includes('')) refuseBlanks(line);
  if (cells.length === 1) cells = cells[0].split(/\s+/, MAX_CELLS + 1);
  checkCellCount(cells.length);
  if (cells.length === 1 && !listed) return { cells: cells[0].split('', MAX_CELLS + 1), blanks };

  // Spreadsheets and NumPy write 1 as 1.0.
  if (text.includes('.0')) cells = cells.map((cell) => cell.replace(/^(\d+)\.0+$/, '$1'));
  const joined = cells.find((cell) => !ONE_CELL.test(cell));
  if (joined) {
    fail(
      'invalid-text',
      `"${joined.slice(0, 20)}" in ${name} is not one cell: type one row a line`,
    );
  }
  if (text.includes(',') && /; *[^\s,;|]/.test(text)) {
    fail(
      'invalid-text',
      `Both commas and semicolons part the cells of ${name}: type one row a line`,
    );
  }
  return { cells, blanks };
}

function meaningOf(used: string[]): (symbol: string) => number {
  const [digit, sign, lit, unlit] = [/\d/, /\D/, /[#*x]/, /[.-]/].map((kind) =>
    used.find((symbol) => kind.test(symbol)),
  );
  if (digit && sign) {
    fail('invalid-text', `The board mixes "${digit}" and "${sign}": use digits or signs, not both`);
  }
  if (used.includes('o') && !lit === !unlit) {
    fail('invalid-text', 'O could mean lit or unlit here: use X for lit and . for unlit');
  }
  const litSigns = lit ? '#*x' : 'o';
  return digit ? Number : (symbol) => +litSigns.includes(symbol);
}

function refuseBlanks({ name }: Line): never {
  fail('invalid-text', `A cell of ${name} is blank: use 0 or . for an unlit cell`);
}

function checkCellCount(count: number): void {
  if (count > MAX_CELLS) refuseSize();
}
