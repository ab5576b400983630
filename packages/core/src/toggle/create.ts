import { checkGame, checkInteger, refuse } from '../check';
import type { Rules } from '../game';
import { checkOptionNames } from '../options';
import { createRandom } from '../random';
import { dealPar } from './deal/par';
import { dealAny } from './deal/uniform';
import { checkOptions } from './options';
import { goalCells, play, status } from './rules';
import type { Puzzle, ToggleOptions } from './types';

const OPTION_NAMES = [
  'preset',
  'rows',
  'cols',
  'states',
  'pattern',
  'wrap',
  'holes',
  'effects',
  'litOnly',
  'goal',
  'cells',
  'seed',
  'par',
] satisfies (keyof ToggleOptions)[];

const FIELDS = [
  'kind',
  'rows',
  'cols',
  'states',
  'pattern',
  'wrap',
  'holes',
  'litOnly',
  'goal',
  'cells',
] satisfies (keyof Puzzle)[];

const MAX_PAR = 15_000_000;

/** A puzzle on the given `cells`, or a deal that can be solved and is not won. */
export function create(options: ToggleOptions = {}): Puzzle {
  const puzzle = checkAll(options);
  const { cells, par, seed } = options;
  const random = createRandom(seed);
  if (cells) return puzzle;
  return {
    ...puzzle,
    cells: par === undefined ? dealAny(puzzle, random) : dealPar(puzzle, random, par),
  };
}

function checkAll(options: ToggleOptions): Puzzle {
  checkOptionNames(options, OPTION_NAMES, FIELDS);
  const { cells, par } = options;
  if (par !== undefined && cells) refuse('par', 'left out with cells', par);
  if (par !== undefined) checkInteger('par', par, 1, MAX_PAR);
  return checkOptions(options);
}

export const rules: Rules<Puzzle, number, ToggleOptions> = {
  kind: 'toggle',
  create,
  play,
  status,
  revive(stored) {
    checkGame(stored, 'toggle', FIELDS);
    return checkOptions(stored);
  },
  optionNames: OPTION_NAMES,
  boardOption: 'cells',
  optionsOf: ({ kind, cells, ...options }) => options,
  sketch(options) {
    const puzzle = checkAll(options);
    if (options.cells) return puzzle;
    // One cell away from the goal, so that it does not pass for a game that was won.
    const cells = goalCells(puzzle, 0);
    const first = cells.findIndex((_, cell) => puzzle.holes[cell] !== cell);
    cells[first] = cells[first] ? 0 : 1;
    return { ...puzzle, cells };
  },
};
