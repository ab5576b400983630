import { play } from './play';
import { cellAt } from './position';
import type { ChainGame } from './types';

/**
 * The move that turns one board into the other, if there is one. Column by column from the bottom
 * left, the first cell that a removal changes is one of its chain's: whatever takes that place
 * touched the chain, so it has another colour.
 */
export function removalBetween(before: ChainGame, after: ChainGame): number | undefined {
  for (let x = 0; x < before.cols; x++) {
    for (let y = 0; y < before.rows; y++) {
      const cell = cellAt(before, x, y);
      if (before.cells[cell] === after.cells[cell]) continue;
      const { cells } = play(before, cell);
      return cells.every((color, at) => color === after.cells[at]) ? cell : undefined;
    }
  }
  return undefined;
}
