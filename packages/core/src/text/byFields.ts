import { cellsOf, cut, endOf, frame, hasBlankCell, refuseCell, refuseLengths } from './layout';
import {
  signsIn,
  spanOf,
  startOf,
  tighten,
  widestOf,
  type Layout,
  type Row,
  type Setting,
} from './layout';
import type { Page } from './lines';
import { isEmpty, SEPARATOR, withoutDecimals } from './words';

/** Each board that the lines could be, if separators part their cells. An empty field is a cell. */
export function byFields({ lines, notes }: Page, setting: Setting): Layout[] | undefined {
  const { notation } = setting;
  if (!lines.some((line) => SEPARATOR.test(line.text) && !isEmpty(line))) return undefined;
  const rows = cut(lines, notation, (line) =>
    SEPARATOR.test(line.text) ? fieldsOf(line.text) : cellsOf(line, notation),
  );
  const filled = rows.filter(endOf);
  // Whole rows may stand in one column of a sheet, or be indented by tabs.
  const isAlone = (row: Row): boolean =>
    endOf(row) === startOf(row) + 1 || !SEPARATOR.test(row.line.text);
  const holdsRow = (row: Row): boolean =>
    cellsOf({ text: row.cells[startOf(row)] }, notation).length > 1;
  if (filled.every(isAlone) && filled.some(holdsRow)) return undefined;

  const signs = signsIn(filled);
  const wrong = [...signs].find(
    (sign) => !notation.isCell(sign) && !/^(.|-\d|\p{L}+)$/u.test(sign),
  );
  if (wrong) refuseCell(filled, wrong);
  const isComplete = notation.isComplete(signs);
  // Editors trim the tabs at a line's end.
  const mayPad = !isComplete && !lines.some(({ text }) => /[,;|]/.test(text));
  const tight = tighten(filled, notation, mayPad) ?? refuseLengths(filled);
  const width = widestOf(filled).cells.length;
  const typed = rows.filter((row) => endOf(row) || row.cells.length === width);
  if (typed.length === tight.rows && width === tight.cols) return [tight];

  if (!setting.hasBlanks && !hasBlankCell(tight)) {
    const isParted = width === tight.cols && spanOf(typed).length > filled.length;
    return isComplete && !isParted && !setting.hasSize ? [tight] : [frame(typed, notation), tight];
  }
  // An empty row beside a title or a border may only set it off.
  const spare = (row: Row): number[] =>
    !endOf(row) && notes.some(({ number }) => Math.abs(number - row.line.number) === 1)
      ? [0, 1]
      : [0];
  return spare(typed[0]).flatMap((above) =>
    spare(typed[typed.length - 1]).map((below) =>
      frame(typed.slice(above, typed.length - below), notation),
    ),
  );
}

/** Beside commas a semicolon parts no cells, and beside any other separator a tab is a space. */
function fieldsOf(text: string): string[] {
  const fields = text.includes(',')
    ? text.replace(/;\s*$/, '').split(/[,|]/)
    : text.split(/[;|]/.test(text) ? /[;|]/ : '\t');
  return fields.map((field) => withoutDecimals(field.trim()));
}
