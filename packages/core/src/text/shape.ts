import { askFor, fail } from '../base/errors';
import type { Size } from '../base/grid';
import type { Line } from './lines';
import type { GridOptions } from './notation';

const SIZE_TITLE = /^\s*([1-9]\d{0,6}) ?[x×] ?([1-9]\d{0,6}) ?:?\s*$/i;

/** The size that a title such as "5x5" gives, in either order. */
export interface SizeTitle {
  readonly line: Line;
  readonly sides: readonly [number, number];
}

export function readSizeTitle(line: Line | undefined): SizeTitle | undefined {
  const match = line && SIZE_TITLE.exec(line.text);
  return match ? { line, sides: [Number(match[1]), Number(match[2])] } : undefined;
}

/** A row that was lost in copying would make another puzzle. */
export function checkSizeTitle({ line, sides: [one, other] }: SizeTitle, size: Size): void {
  const { rows, cols } = size;
  if ((one === rows && other === cols) || (one === cols && other === rows)) return;
  fail(
    'invalid-text',
    `The size in ${line.name} is ${one}x${other}, but the board has ${rows} ` +
      `${rows > 1 ? 'rows' : 'row'} of ${cols}: complete the board, or remove that line`,
  );
}

/** Equal blocks that would make a tall board may be several boards, such as a start and a goal. */
export function checkIsOneBoard(rows: Line[], cols: number): void {
  const height = rows.findIndex((line, at) => at > 0 && line.followsGap);
  if (height < 2 || rows.length <= cols || rows.length % height) return;
  if (!rows.every((line, at) => !at || !!line.followsGap === (at % height === 0))) return;
  askFor(
    'rows',
    `Another board could start in ${rows[height].name}: give one at a time. If all is one board, ` +
      `remove its empty lines, or set the option rows to ${rows.length}`,
  );
}

/** One line may be a row, or a whole board. */
export function widthOfOneLine(count: number, { rows, cols }: GridOptions): number {
  const width = cols ?? (typeof rows === 'number' ? count / rows : 0);
  const fits = Number.isInteger(width) && width > 0 && count % width === 0;
  if (fits && (rows === undefined || rows === count / width)) return width;
  for (let height = Math.floor(Math.sqrt(count)); height >= 3; height--) {
    // Rows of up to 19 lamps are common, so only a square one of those is in doubt.
    if (count % height || (count < 20 && height * height !== count)) continue;
    askFor(
      'cols',
      `${count} cells on one line could be one row, or ${height} rows of ${count / height}: ` +
        `type one row a line, or set the option cols to ${count / height} or ${count}`,
    );
  }
  return count;
}
