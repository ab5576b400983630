import { checkCell, checkCells, checkCount, checkInteger, checkList, checkRandom } from '../check';
import type { Rules, Status } from '../game';
import { checkOptionNames } from '../options';
import { createRandom, resumeRandom, rewindDraws } from '../random';
import { place, placement } from './place';
import type { Placement, TilesGame, TilesOptions } from './types';

export const QUEUE_LENGTH = 3;

/** No score that a number can hold exactly takes `max` past this. */
const MAX_NUMBER = 1_000_000;

const OPTION_NAMES = [
  'size',
  'cells',
  'locked',
  'queue',
  'score',
  'max',
  'seed',
] satisfies (keyof TilesOptions)[];
const FIELDS = [
  'kind',
  'size',
  'cells',
  'locked',
  'score',
  'max',
  'queue',
  'random',
] satisfies (keyof TilesGame)[];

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

export function play(game: TilesGame, cell: number): TilesGame {
  if (isRed(game, cell)) return game;
  const position = place(game, cell + 0, game.queue[0]); // -0 would not survive JSON
  const random = resumeRandom(game.random);
  const queue = [...game.queue.slice(1), random.below(position.max) + 1];
  return { ...game, ...position, queue, random: random.state() };
}

/** What playing `cell` would do, or `undefined` if it is red. */
export function preview(game: TilesGame, cell: number): Placement | undefined {
  return isRed(game, cell) ? undefined : placement(game, cell, game.queue[0]);
}

export function status({ cells, locked }: TilesGame): Status {
  return locked.length < cells.length ? 'playing' : 'over';
}

export function revive(stored: Omit<TilesGame, 'kind'>): TilesGame {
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

function isRed({ cells, locked }: TilesGame, cell: number): boolean {
  return locked.includes(checkCell(cell, cells.length));
}

export function checkSide(size: number): number {
  return checkInteger('size', size, 2, 100);
}

function checkMax(max: number): number {
  return checkInteger('max', max, 1, MAX_NUMBER);
}

function checkQueue(queue: unknown, minLength: number, max: number): number[] {
  return checkList('queue', queue, minLength, QUEUE_LENGTH, (number) =>
    checkInteger('each of queue', number, 1, max),
  );
}

export const rules: Rules<TilesGame, number, TilesOptions> = {
  kind: 'tiles',
  create,
  play,
  status,
  revive,
  optionNames: OPTION_NAMES,
  boardOption: 'cells',
  optionsOf: ({ size }) => ({ size }),
  restart: rewindDraws,
};
