import { checkGame, checkInteger, checkLength, checkOneOf, checkSize } from '../base/check';
import { MAX_CELLS } from './cells';
import type { MinesGame } from './types';

/** The fields that are stored. The others follow from them. */
export const FIELDS = [
  'kind',
  'rows',
  'cols',
  'mines',
  'noGuess',
  'firstClick',
  'random',
  'layout',
  'start',
  'cells',
] satisfies (keyof MinesGame)[];

/** All that can be checked without a pass over the cells, which `revive` makes. */
export function checkShape(game: MinesGame): void {
  checkGame(game, 'mines', FIELDS);
  const size = checkSize(game.rows, game.cols, MAX_CELLS);
  checkLength('cells', game.cells, size);
  if (game.layout === null) checkLength('random', game.random, 4);
  else checkLength('layout', game.layout, size);
  checkInteger('mines', game.mines, 0, size - 1);
  checkInteger('safeLeft', game.safeLeft, 0, size);
  if (game.start !== null) checkInteger('start', game.start, 0, size - 1);
  checkOneOf('lost', game.lost, [false, true]);
  checkOneOf('noGuess', game.noGuess, [false, true]);
  checkOneOf('firstClick', game.firstClick, ['opening', 'safe']);
}
