import type { Size } from '../base/grid';
import { choose, quote } from './ask';
import type { Page } from './lines';
import type { GridOptions, Notation } from './notation';
import { isEmpty } from './words';

/** A sign that people put between cells, as in `1-0-1` or `1 : 0 : 1`, but that may be a cell. */
const JOINER = /\S(( ?)([-–—.·:/+&])\3?\2)/u;

/** Where one such sign stands between all cells, the board's size says what it is, or it asks. */
export function settleJoiner(page: Page, { isCell }: Notation, size: GridOptions): Page {
  const lines = page.lines.filter((line) => !isEmpty(line));
  const joiner = JOINER.exec(lines[0].text)?.[1];
  if (!joiner) return page;
  const partsOf = (text: string): string[] => text.trim().toLowerCase().split(joiner);
  const top = partsOf(lines[0].text);
  const isOneCell = (part: string): boolean =>
    /^[^\s,;|]$/u.test(part) || (/^\p{L}+$/u.test(part) && isCell(part));
  const isOneLine = lines.length === 1;
  const width = isOneCell(top[0]) ? 1 : [...top[0]].length;
  // As in 101-010-111.
  const isRow = (part: string): boolean =>
    isOneLine && top.length > 2 && /^[^\s,;|]+$/.test(part) && [...part].length === width;
  const isJoined = lines.every(({ text }) => {
    const parts = partsOf(text);
    return parts.length === top.length && parts.every(width > 1 ? isRow : isOneCell);
  });
  if (!isJoined) return page;
  // Stripes such as X.X.X or X-X are an ordinary board.
  const areAlike = lines.every(({ text }) => partsOf(text).every((part) => part === top[0]));
  if (areAlike && (top.length < 3 || joiner.includes('.'))) return page;

  const shapesOf = (cols: number): Size[] => {
    const side = Math.sqrt(cols);
    const square = isOneLine && side > 2 && side % 1 === 0 ? [{ rows: side, cols: side }] : [];
    return [...square, { rows: lines.length, cols }];
  };
  const without = width > 1 ? [{ rows: top.length, cols: width }] : shapesOf(top.length);
  const chosen = choose(
    [...without, ...shapesOf(top.length * width + (top.length - 1) * joiner.trim().length)],
    // A later question may leave some of the lines out.
    isOneLine ? size : { cols: size.cols },
    `${quote(joiner)} in ${lines[0].name} could be a cell, or only a separator`,
  );
  if (!without.includes(chosen)) return page;
  const parted = page.lines.map((line) => ({
    ...line,
    text: line.text.trim().replaceAll(joiner, ';'),
  }));
  return { ...page, lines: parted };
}
