import { checkCount, checkGame, checkInteger, checkLength } from '../base/check';
import type { TilesGame } from './types';

export const QUEUE_LENGTH = 3;

/** No score that a number can hold exactly takes `max` past this. */
export const MAX_NUMBER = 1_000_000;

export const FIELDS = [
  'kind',
  'size',
  'cells',
  'locked',
  'score',
  'max',
  'queue',
  'random',
] satisfies (keyof TilesGame)[];

export function checkSide(size: number): number {
  return checkInteger('size', size, 2, 100);
}

export function checkMax(max: number): number {
  return checkInteger('max', max, 1, MAX_NUMBER);
}

const SEEN_FIELDS = FIELDS.filter((field) => field !== 'random');

/** All that the player sees, as far as it can be checked without a pass over the cells. */
export function checkSeen(game: TilesGame): void {
  checkGame(game, 'tiles', SEEN_FIELDS);
  checkLength('cells', game.cells, checkSide(game.size) ** 2);
  checkLength('locked', game.locked, 0, game.cells.length);
  checkLength('queue', game.queue, QUEUE_LENGTH);
  checkCount('score', game.score);
  checkMax(game.max);
}

export function checkShape(game: TilesGame): void {
  checkSeen(game);
  checkLength('random', game.random, 4);
}
