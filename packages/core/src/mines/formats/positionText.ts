import { checkInteger, checkSize } from '../../check';
import { asText, checkText } from '../../code';
import { fail } from '../../errors';
import { range } from '../../grid';
import { HIDDEN, MAX_CELLS } from '../cells';
import type { MinesView } from '../types';
import { checkFlags, checkView } from '../view';

const SEPARATORS = /[\s,;|"']/g;
const HEADER = /^(\d{1,9})[x×](\d{1,9})[x×](\d{1,9})$/;
const ROW = /^[0-8hf]+$/;

/** A view as text: a line `WxHxMINES`, then rows of `0` to `8`, `H` hidden and `F` flagged. */
export function toPositionText(view: MinesView): string {
  const { rows, cols, mines, cells } = checkView(view);
  const marks = cells.map((shown) => (shown === HIDDEN ? 'H' : `${shown}`));
  for (const cell of checkFlags(view)) if (cells[cell] === HIDDEN) marks[cell] = 'F';
  const lines = range(rows).map((row) => marks.slice(row * cols, (row + 1) * cols).join(''));
  return `${cols}x${rows}x${mines}\n${lines.join('\n')}\n`;
}

/** Reads position text. Letter case, separators, empty lines, and notes above or below are free. */
export function fromPositionText(text: string): MinesView {
  const lines = checkText(text)
    .toLowerCase()
    .split(/[\r\n]+/)
    .map((line) => line.replace(SEPARATORS, ''))
    .filter(Boolean);
  const top = lines.findIndex((line) => HEADER.test(line));
  if (top < 0) {
    fail('invalid-text', 'A position starts with its width, height and mines, such as 30x16x99');
  }
  const [cols, rows, mines] = lines[top].split(/[x×]/).map(Number);
  return asText(() => {
    checkInteger('mines', mines, 0, checkSize(rows, cols, MAX_CELLS));
    const cells: number[] = [];
    const flags: number[] = [];
    for (let row = 1; row <= rows; row++) {
      const line = lines[top + row];
      if (!line) fail('invalid-text', `The first line says ${rows} rows, but ${row - 1} follow`);
      const stray = /[^0-8hf]/u.exec(line);
      if (stray) fail('invalid-text', `Row ${row} holds "${stray[0]}": use 0 to 8, H and F`);
      if (line.length !== cols) {
        fail(
          'invalid-text',
          `Row ${row} has ${line.length} cells, but the first line says ${cols}`,
        );
      }
      for (const mark of line) {
        if (mark === 'f') flags.push(cells.length);
        cells.push(mark > '8' ? HIDDEN : Number(mark));
      }
    }
    const below = lines.slice(top + rows + 1);
    if (below.some((line) => HEADER.test(line))) {
      fail('invalid-text', 'The text holds more than one position: give one at a time');
    }
    if (ROW.test(below[0] ?? '')) {
      fail('invalid-text', `The first line says ${rows} rows, but more follow`);
    }
    return { rows, cols, mines, cells, flags };
  });
}
