import {
  checkBoolean,
  checkCells,
  checkGame,
  checkInteger,
  checkList,
  checkOneOf,
  checkRandom,
  checkSize,
  refuse,
} from '../base/check';
import { checkOptionNames } from '../base/options';
import { createRandom } from '../base/random';
import { EXPLODED, FLAGGED, HIDDEN, indexesOf, MAX_CELLS, minesAround, stepsAround } from './cells';
import { FIELDS } from './shape';
import type { Level, MinesGame, MinesOptions } from './types';

/**
 * The size and the number of mines of each {@link Level}, for a level picker of your own.
 *
 * | Level | Columns × rows | Mines |
 * | --- | --- | --- |
 * | `easy` | 10×10 | 10 |
 * | `medium` | 15×15 | 25 |
 * | `hard` | 25×25 | 50 |
 * | `beginner` | 9×9 | 10 |
 * | `intermediate` | 16×16 | 40 |
 * | `expert` | 30×16 | 99 |
 */
export const LEVELS: Readonly<Record<Level, { rows: number; cols: number; mines: number }>> = {
  easy: { rows: 10, cols: 10, mines: 10 },
  medium: { rows: 15, cols: 15, mines: 25 },
  hard: { rows: 25, cols: 25, mines: 50 },
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
};

export const OPTION_NAMES = [
  'level',
  'rows',
  'cols',
  'mines',
  'noGuess',
  'firstClick',
  'layout',
  'seed',
] satisfies (keyof MinesOptions)[];

/**
 * Makes a game of Minesweeper with every cell hidden. Unless `layout` gives the mines, they are
 * laid by the first reveal, so a `seed` gives the same board only after the same first click.
 *
 * It throws `invalid-option` for a wrong or unknown option, and `too-large` past 1,000,000 cells.
 *
 * @example
 * ```ts
 * import { create, play, status } from '@lights/core/mines';
 *
 * const start = create({ level: 'beginner', noGuess: true, seed: 'monday' });
 * const game = play(start, { type: 'reveal', cell: 40 });
 * console.log(game.cells[40], status(game)); // 0 playing
 * ```
 */
export function create(options: MinesOptions = {}): MinesGame {
  checkOptionNames(options, OPTION_NAMES, [...FIELDS, 'safeLeft', 'lost']);
  const level = LEVELS[checkOneOf('level', options.level ?? 'easy', Object.keys(LEVELS)) as Level];
  const { rows = level.rows, cols = level.cols, firstClick = 'opening' } = options;
  const size = checkSize(rows, cols, MAX_CELLS);
  const layout = options.layout == null ? null : checkLayout(options.layout, size);
  const usual = layout
    ? indexesOf(layout, 1).length
    : Math.min(size - 1, Math.ceil((size * level.mines) / (level.rows * level.cols)));
  const mines = checkInteger('mines', options.mines ?? usual, 0, size - 1);
  if (layout && mines !== usual) refuse('mines', `the layout's ${usual}`, mines);
  return {
    kind: 'mines',
    rows,
    cols,
    mines,
    noGuess: checkBoolean('noGuess', options.noGuess) && !layout,
    firstClick: checkOneOf('firstClick', firstClick, ['opening', 'safe']),
    random: layout ? null : createRandom(options.seed).state(),
    layout,
    start: null,
    cells: Array<number>(size).fill(HIDDEN),
    safeLeft: size - mines,
    lost: false,
  };
}

/** Some cell must be safe, so a list as long as the board cannot be one of indexes. */
function checkLayout(list: ArrayLike<number>, size: number): number[] {
  if (list?.length === size) return checkCells('layout', list, size, 1);
  const layout = Array<number>(size).fill(0);
  checkList('layout', list, 0, size, (cell) => {
    if (layout[checkInteger('each of layout', cell, 0, size - 1)]++) {
      refuse('layout', `${size} marks or distinct cells`, `${cell} twice`);
    }
  });
  return layout;
}

/** Checks every field, and works out again those that follow from the rest. */
export function revive(stored: Omit<MinesGame, 'safeLeft' | 'lost'>): MinesGame {
  checkGame(stored, 'mines', FIELDS);
  const { rows, cols, mines, firstClick } = stored;
  const game = create({ rows, cols, mines, firstClick, layout: stored.layout, seed: 0 });
  const { layout } = game;
  const size = game.cells.length;
  const around = stepsAround(game);
  let { safeLeft } = game;
  const cells = checkList('cells', stored.cells, size, size, (shown, cell) => {
    if (shown === HIDDEN || shown === FLAGGED) return shown;
    const truth = !layout ? HIDDEN : layout[cell] ? EXPLODED : minesAround(layout, around, cell);
    if (shown !== truth) refuse(`cell ${cell}`, `${truth}`, shown);
    if (truth < EXPLODED) safeLeft--;
    return truth;
  });
  const { start } = stored;
  if (start !== null && layout?.[checkInteger('start', start, 0, size)] !== 0) {
    refuse('start', 'a safe cell', start);
  }
  return {
    ...game,
    noGuess: checkBoolean('noGuess', stored.noGuess),
    random: layout ? null : checkRandom(stored.random),
    start,
    cells,
    safeLeft,
    lost: cells.includes(EXPLODED),
  };
}
