// `neighbours` as sites get it. The engines call the unchecked one, in their inner loops.
import { checkCell, checkFields, checkList, checkSize } from './check';
import * as grid from './grid';

const MAX_LENGTH = 2 ** 26;

/**
 * Lists the cells that `steps`, such as {@link SIDES} or {@link AROUND}, reach from `cell`. A step
 * off the board is left out, unless `wrap` brings it in at the other side. On a small wrapped
 * board, a cell may come twice.
 */
export function neighbours(
  size: grid.Size,
  cell: number,
  steps: readonly grid.Step[],
  wrap = false,
): number[] {
  checkFields('The board', size);
  checkCell(cell, checkSize(size.rows, size.cols, MAX_LENGTH));
  const checked = checkList('steps', steps, 0, MAX_LENGTH, (step) => {
    checkFields('each step', step, ['0', '1']);
    return step as grid.Step;
  });
  return grid.neighbours(size, cell, checked, wrap);
}
