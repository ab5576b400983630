import { checkCell } from '../check';
import type { Status } from '../game';
import { flood, SIDES } from '../grid';
import { chainScore, clearBonus } from './scoring';
import type { ChainBoardData, ChainGame } from './types';

/** The cells of the chain that `cell` is in: none for an empty cell or a dot on its own. */
export function chainAt(board: ChainBoardData, cell: number): number[] {
  const color = board.cells[checkCell(cell, board.cells.length)];
  const seen = new Uint8Array(board.cells.length);
  const chain = flood(board, cell, SIDES, (next) => {
    if (!color || seen[next] || board.cells[next] !== color) return false;
    seen[next] = 1;
    return true;
  });
  return chain.length > 1 ? chain : [];
}

/** Removes the chain at `cell`. Dots fall, and then empty columns close to the left. */
export function play(game: ChainGame, cell: number): ChainGame {
  const chain = chainAt(game, cell);
  if (!chain.length) return game;
  const { cols, scoring } = game;
  const cells = game.cells.slice();
  const ids = game.ids.slice();
  const bottomLeft = cells.length - cols;
  const touched = new Set<number>();
  for (const dot of chain) {
    cells[dot] = 0;
    ids[dot] = -1;
    touched.add(dot % cols);
  }
  for (let from = 0, to = 0; from < cols; from++) {
    if (from > to || touched.has(from)) {
      for (let dot = bottomLeft + from, rest = bottomLeft + to; dot >= 0; dot -= cols) {
        if (!cells[dot]) continue;
        if (dot !== rest) {
          cells[rest] = cells[dot];
          ids[rest] = ids[dot];
          cells[dot] = 0;
          ids[dot] = -1;
        }
        rest -= cols;
      }
    }
    if (cells[bottomLeft + to]) to++;
  }
  const bonus = cells[bottomLeft] ? 0 : clearBonus(scoring);
  return { ...game, cells, ids, score: game.score + chainScore(scoring, chain.length) + bonus };
}

export function status(board: ChainBoardData): Status {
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
