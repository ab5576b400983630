import {
  checkBoolean,
  checkCells,
  checkCount,
  checkGame,
  checkInteger,
  checkList,
  checkOneOf,
  refuse,
} from '../base/check';
import { fail } from '../base/errors';
import { checkOptionNames } from '../base/options';
import { createRandom } from '../base/random';
import { COLOR_NAMES, MAX_COLORS } from './colors';
import { deal, dealClearable } from './deal';
import { positionOf } from './position';
import { SCORINGS } from './scoring';
import { checkBoardSize, FIELDS } from './shape';
import type { ChainBoardData, ChainGame, ChainOptions, DotId } from './types';

export const OPTION_NAMES = [
  'rows',
  'cols',
  'colorCount',
  'scoring',
  'clearable',
  'cells',
  'score',
  'seed',
] satisfies (keyof ChainOptions)[];

/**
 * Deals a board of Big Chain, or makes a game from the board in `cells`. It throws `invalid-option`
 * for a wrong or unknown option, and `too-large` past 1,000 cells a side or 250,000 in all.
 *
 * @example
 * ```ts
 * import { create, play, status } from '@lights/core/chain';
 *
 * const start = create({ cols: 3, cells: [1, 2, 2, 1, 1, 2] });
 * const game = play(start, 0);
 * console.log(game.cells, game.score, status(game)); // [0, 2, 0, 2, 2, 0] 6 playing
 * ```
 */
export function create(options: ChainOptions = {}): ChainGame {
  checkOptionNames(options, OPTION_NAMES, FIELDS);
  const { cells: given, scoring = 'pairs', score = 0 } = options;
  const side = (other?: number): number => (given && other ? Math.ceil(given.length / other) : 10);
  const { rows = side(options.cols), cols = side(options.rows) } = options;
  const size = checkBoardSize(rows, cols);
  const { colorCount: limit = given ? MAX_COLORS : 4 } = options;
  checkInteger('colorCount', limit, 1, MAX_COLORS);
  const dealer = checkBoolean('clearable', options.clearable) ? dealClearable : deal;
  const cells =
    given === undefined
      ? dealer({ rows, cols }, limit, createRandom(options.seed))
      : checkCells('cells', given, size, limit);
  const board = { rows, cols, cells };
  if (given !== undefined) checkSettled(board);
  return {
    kind: 'chain',
    ...board,
    colorCount: options.colorCount ?? (given ? cells.reduce((a, b) => Math.max(a, b), 1) : limit),
    scoring: checkOneOf('scoring', scoring, SCORINGS),
    score: checkCount('score', score),
    ids: numberDots(board),
    names: [],
  };
}

export function revive(stored: ChainGame): ChainGame {
  checkGame(stored, 'chain', FIELDS);
  const { rows, cols, cells, colorCount, scoring, score } = stored;
  const game = create({ rows, cols, cells, colorCount, scoring, score });
  const size = game.cells.length;
  return {
    ...game,
    ids: checkList('ids', stored.ids, size, size, (id, cell): DotId => {
      if (!game.cells[cell]) return checkOneOf("an empty cell's id", id, [-1]);
      return typeof id === 'string' ? checkName(id) : checkCount('id', id);
    }),
    names: checkList('names', stored.names, 0, MAX_COLORS - COLOR_NAMES.length, checkName),
  };
}

/** Row by row from the bottom left. */
function numberDots({ rows, cols, cells }: ChainBoardData): number[] {
  const ids = cells.slice();
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      ids[cell] = cells[cell] ? (rows - 1 - row) * cols + col : -1;
    }
  }
  return ids;
}

/** Short, and free of the characters that XML cannot hold. */
function checkName(name: unknown): string {
  return typeof name === 'string' && /^[^\p{Cc}\p{Cs}\ufffe\uffff]{0,100}$/u.test(name)
    ? name
    : refuse('An id or a name', 'plain text of at most 100 characters', name);
}

/** Each dot rests on another or, in the bottom row, against another or the left wall. */
function checkSettled(board: ChainBoardData): void {
  const { cells, cols } = board;
  cells.forEach((color, cell) => {
    const support = cells[cell + cols] ?? (cell % cols ? cells[cell - 1] : 1);
    if (color && !support) {
      const [x, y] = positionOf(board, cell);
      const fault = y ? 'is in mid-air' : 'has an empty column to its left';
      fail('invalid-option', `The dot at x=${x}, y=${y} (from the bottom left) ${fault}`);
    }
  });
}
