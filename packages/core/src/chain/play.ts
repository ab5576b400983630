import { checkCell } from '../base/check';
import type { Status } from '../game';
import { flood, SIDES } from '../base/grid';
import { playMany, playOne, type Draft, type Mechanics } from '../base/mechanics';
import { chainPoints, clearBonus } from './scoring';
import { checkBoard, checkShape } from './shape';
import type { ChainBoardData, ChainGame } from './types';

/** Gives the cells of the chain that `cell` is in. An empty cell or a dot on its own gives none. */
export function chainAt(board: ChainBoardData, cell: number): number[] {
  checkBoard(board);
  if (!isChained(board, cell)) return [];
  const color = board.cells[cell];
  const seen = new Uint8Array(board.cells.length);
  return flood(board, cell, SIDES, (next) => {
    if (seen[next] || board.cells[next] !== color) return false;
    seen[next] = 1;
    return true;
  });
}

const mechanics: Mechanics<ChainGame, number> = {
  check: checkShape,
  allows: isChained,
  copy: (game) => ({ ...game, cells: game.cells.slice(), ids: game.ids.slice() }),
  apply: removeChain,
};

/**
 * Removes the chain at `cell`, and adds its score. Dots fall, and then empty columns close to the
 * left. An empty cell or a dot on its own gives back the very same object, and a cell that is not
 * on the board throws `invalid-move`.
 */
export function play(game: ChainGame, cell: number): ChainGame {
  return playOne(mechanics, game, cell);
}

export function playAll(game: ChainGame, cells: readonly number[]): ChainGame {
  return playMany(mechanics, game, cells);
}

/**
 * Gives `'playing'` while a chain is left, and then `'won'` for an empty board or else `'over'`.
 */
export function status(board: ChainBoardData): Status {
  checkBoard(board);
  const { cells, cols } = board;
  if (!cells[cells.length - cols]) return 'won';
  // From the bottom, where the dots are.
  for (let cell = cells.length; cell--;) {
    const color = cells[cell];
    if (color && (color === cells[cell + cols] || (cell % cols && color === cells[cell - 1]))) {
      return 'playing';
    }
  }
  return 'over';
}

function isChained({ cells, cols }: ChainBoardData, cell: number): boolean {
  const color = cells[checkCell(cell, cells.length)];
  const col = cell % cols;
  return (
    color > 0 &&
    ((col > 0 && cells[cell - 1] === color) ||
      (col < cols - 1 && cells[cell + 1] === color) ||
      (cell >= cols && cells[cell - cols] === color) ||
      cells[cell + cols] === color)
  );
}

function removeChain(draft: Draft<ChainGame>, cell: number): void {
  const { cells, ids, cols, scoring } = draft;
  const color = cells[cell];
  const lowestGaps = new Map<number, number>();
  const chain = flood(draft, cell, SIDES, (dot) => {
    if (cells[dot] !== color) return false;
    cells[dot] = 0;
    ids[dot] = -1;
    lowestGaps.set(dot % cols, Math.max(dot, lowestGaps.get(dot % cols) ?? 0));
    return true;
  });
  const bottomLeft = cells.length - cols;
  let emptied = false;
  for (const [col, gap] of lowestGaps) {
    stack(draft, gap - cols, gap);
    emptied ||= !cells[bottomLeft + col];
  }
  if (emptied) closeColumns(draft);
  draft.score += chainPoints(scoring, chain.length) + (cells[bottomLeft] ? 0 : clearBonus(scoring));
}

function closeColumns(draft: Draft<ChainGame>): void {
  const { cells, cols } = draft;
  for (let from = cells.length - cols, to = from; from < cells.length; from++) {
    if (!cells[from]) continue;
    if (from > to) stack(draft, from, to);
    to++;
  }
}

/** Moves the dots at and above the cell `from` into a stack that stands on the empty cell `to`. */
function stack({ cells, ids, cols }: Draft<ChainGame>, from: number, to: number): void {
  for (let dot = from, rest = to; dot >= 0; dot -= cols) {
    if (!cells[dot]) continue;
    cells[rest] = cells[dot];
    ids[rest] = ids[dot];
    cells[dot] = 0;
    ids[dot] = -1;
    rest -= cols;
  }
}
