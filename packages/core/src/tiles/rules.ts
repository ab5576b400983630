import {
  checkCells,
  checkCount,
  checkFields,
  checkInteger,
  checkList,
  checkRandom,
} from '../base/check';
import type { Rules } from '../game';
import { checkOptionNames } from '../base/options';
import { createRandom, rewindDraws } from '../base/random';
import { play, playAll, status } from './play';
import { checkMax, checkShape, checkSide, FIELDS, MAX_NUMBER, QUEUE_LENGTH } from './shape';
import type { TilesGame, TilesOptions } from './types';

const OPTION_NAMES = [
  'size',
  'cells',
  'locked',
  'queue',
  'score',
  'max',
  'seed',
] satisfies (keyof TilesOptions)[];

/**
 * Makes a game of number tiles, on an empty board unless `cells` gives one. It throws
 * `invalid-option` for a wrong or unknown option.
 *
 * @example
 * ```ts
 * import { create, play } from '@lights/core/tiles';
 *
 * const game = play(create({ size: 2, queue: [4, 4, 1] }), 0);
 * console.log(game.cells, play(game, 1).score); // [4, 0, 0, 0] 16
 * ```
 */
export function create(options: TilesOptions = {}): TilesGame {
  checkOptionNames(options, OPTION_NAMES, FIELDS);
  const { cells, locked = [], queue = [], score = 0, seed } = options;
  const size = checkSide(options.size ?? Math.round((cells?.length ?? 25) ** 0.5));
  const numbers = checkQueue(queue, 0, MAX_NUMBER);
  const max = checkMax(options.max ?? Math.max(6, ...numbers));
  const random = createRandom(seed);
  while (numbers.length < QUEUE_LENGTH) numbers.push(random.below(max) + 1);
  return revive({
    size,
    cells: (cells ?? Array(size * size).fill(0)) as number[],
    locked: locked as number[],
    score: checkInteger('score', score, 0, 1e12),
    max,
    queue: numbers,
    random: random.state(),
  });
}

export function revive(stored: Omit<TilesGame, 'kind'>): TilesGame {
  checkFields('The tiles game', stored);
  const size = checkSide(stored.size);
  const max = checkMax(stored.max);
  const cells = checkCells('cells', stored.cells, size * size, 2 * MAX_NUMBER);
  const reds = new Set(
    checkList('locked', stored.locked, 0, cells.length, (cell) =>
      checkInteger('each of locked', cell, 0, cells.length - 1),
    ),
  );
  for (let cell = 0; cell < cells.length; cell++) {
    if (reds.has(cell)) checkInteger('a locked cell', cells[cell], 1, 2 * MAX_NUMBER);
    else checkInteger('a green cell', cells[cell], 0, MAX_NUMBER);
  }
  return {
    kind: 'tiles',
    size,
    cells,
    locked: [...reds].sort((a, b) => a - b),
    score: checkCount('score', stored.score),
    max,
    queue: checkQueue(stored.queue, QUEUE_LENGTH, max),
    random: checkRandom(stored.random),
  };
}

function checkQueue(queue: unknown, minLength: number, max: number): number[] {
  return checkList('queue', queue, minLength, QUEUE_LENGTH, (number) =>
    checkInteger('each of queue', number, 1, max),
  );
}

/**
 * The rules of number tiles as one object, which `createSession`, `verify` and the timeline take.
 */
export const rules: Rules<TilesGame, number, TilesOptions> = {
  kind: 'tiles',
  create,
  play,
  playAll,
  status,
  revive,
  optionNames: OPTION_NAMES,
  boardOption: 'cells',
  optionsOf(game) {
    checkShape(game);
    return { size: game.size };
  },
  restart(game, start) {
    checkShape(game);
    checkShape(start);
    return rewindDraws(game, start);
  },
};
