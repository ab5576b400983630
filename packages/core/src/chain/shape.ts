import {
  checkCount,
  checkFields,
  checkGame,
  checkInteger,
  checkLength,
  checkOneOf,
  checkSize,
} from '../base/check';
import { fail } from '../base/errors';
import { MAX_COLORS } from './colors';
import { SCORINGS } from './scoring';
import type { ChainBoardData, ChainGame } from './types';

/** The most cells that a board of Big Chain may have. A board on screen has 40,000 at most. */
export const MAX_CELLS = 250_000;
const MAX_SIDE = 1000;

export const FIELDS = [
  'kind',
  'rows',
  'cols',
  'cells',
  'colorCount',
  'scoring',
  'score',
  'ids',
  'names',
] satisfies (keyof ChainGame)[];

const isPastLimit = (side: unknown): boolean => typeof side === 'number' && side > MAX_SIDE;

/** Gives the number of cells. */
export function checkBoardSize(rows: number, cols: number): number {
  if (isPastLimit(rows) || isPastLimit(cols)) {
    fail('too-large', `${rows} rows by ${cols} columns is past the limit of ${MAX_SIDE} a side`);
  }
  return checkSize(rows, cols, MAX_CELLS);
}

export function checkBoard(board: ChainBoardData): void {
  checkFields('The board', board);
  checkLength('cells', board.cells, checkBoardSize(board.rows, board.cols));
}

/** All that can be checked without a pass over the cells, which `revive` makes. */
export function checkShape(game: ChainGame): void {
  checkGame(game, 'chain', FIELDS);
  checkBoard(game);
  checkLength('ids', game.ids, game.cells.length);
  checkLength('names', game.names, 0, MAX_COLORS);
  checkInteger('colorCount', game.colorCount, 1, MAX_COLORS);
  checkOneOf('scoring', game.scoring, SCORINGS);
  checkCount('score', game.score);
}
