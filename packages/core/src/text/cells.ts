import { range, type Size } from '../base/grid';
import { ask, choose, sizeReply } from './ask';
import { byFields } from './byFields';
import { bySpaces } from './bySpaces';
import { hasBlankCell, type Layout, type Setting } from './layout';
import type { Page } from './lines';
import type { GridOptions, Notation } from './notation';
import { isEmpty, signsOf, withoutDecimalCommas, wordsOf, type Line } from './words';

/** A size that the text or a preset states. Rows may leave out its holes. */
export interface Outline extends Size {
  readonly holes?: readonly number[] | undefined;
}

/** Cuts the board's lines into cells. Where blanks allow several boards, it asks. */
export function readCells(
  page: Page,
  setting: Setting,
  size: GridOptions,
  outline: Outline | undefined,
): Layout {
  const { notation, hasBlanks } = setting;
  const isFramed = page.lines.every(({ text }) => /^\s*\|.*\|$|^\|.*\|\s*$|^\s*$/.test(text));
  const lines = page.lines.map((line) => {
    const text = withoutDecimalCommas(
      isFramed ? line.text.trim().slice(1, -1) : line.text,
    ).toLowerCase();
    return text === line.text ? line : { ...line, text };
  });
  const placed = outline && placeIn(outline, lines, notation);
  if (placed) return placed;

  const layouts = byFields({ lines, notes: page.notes }, setting) ?? bySpaces(lines, setting);
  const [{ rows, cols }] = layouts;
  if (layouts.every((layout) => layout.rows === rows && layout.cols === cols)) return layouts[0];
  const doubt = 'The blanks could be cells, or only space';
  if (!hasBlanks && !size.rows && !size.cols && notation.blanks.length) {
    const full = layouts.find((layout) => !hasBlankCell(layout));
    ask(
      'blank',
      doubt,
      notation.blanks.concat(full ? { ...sizeReply(full), label: 'Only space' } : []),
    );
  }
  return choose(layouts, size, doubt);
}

/** Rows that have just the signs that the outline needs cannot be misread, however they are spaced. */
function placeIn(
  { rows, cols, holes }: Outline,
  all: Line[],
  notation: Notation,
): Layout | undefined {
  const lines = all.filter((line) => !isEmpty(line));
  const isHole = new Set(holes);
  if (lines.length !== rows) return undefined;
  const placed = lines.map((line, row) => {
    const cells = signsOf(wordsOf(line.text), notation, line.listed);
    for (const col of isHole.size ? range(cols) : []) {
      if (isHole.has(row * cols + col)) cells.splice(col, 0, '_');
    }
    return { line, cells };
  });
  return placed.every(({ cells }) => cells.length === cols)
    ? { rows, cols, all: placed }
    : undefined;
}
