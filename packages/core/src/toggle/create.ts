import { checkBoolean, checkInteger, refuse } from '../base/check';
import type { Rules } from '../game';
import { checkOptionNames } from '../base/options';
import { createRandom } from '../base/random';
import { checkPuzzle, FIELDS, revive, trust } from './checked';
import { dealPar } from './deal/par';
import { dealAny } from './deal/uniform';
import { dealUnique, uniqueTest } from './deal/unique';
import { checkOptions } from './options';
import { isHole } from './patterns';
import { play, playAll, status } from './play';
import { goalCells } from './rules';
import type { Pace } from './solver/pace';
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
  'buttons',
  'litOnly',
  'goal',
  'positions',
  'freePlay',
  'cells',
  'seed',
  'par',
  'unique',
] satisfies (keyof ToggleOptions)[];

const MAX_PAR = 15_000_000;

/** About a frame's work, for code that has not run before. */
const QUICK_STEPS = 250_000;

/** The dealers go on to their next try when steps run out, but this ends the whole deal. */
class NotQuick extends Error {}

/** A puzzle on the given `cells`, or a deal that can be solved and is not won. */
export function create(options: ToggleOptions = {}): Puzzle {
  return createAtPace(options, () => {});
}

function createQuickly(options: ToggleOptions): Puzzle | undefined {
  let left = QUICK_STEPS;
  try {
    return createAtPace(options, (steps) => {
      if ((left -= steps) < 0) throw new NotQuick();
    });
  } catch (error) {
    if (!(error instanceof NotQuick)) throw error;
  }
}

function createAtPace(options: ToggleOptions, pace: Pace): Puzzle {
  const puzzle = checkAll(options);
  const { cells, par, seed, unique } = options;
  const random = createRandom(seed);
  if (cells) return trust(puzzle);
  if (par === undefined) {
    const dealt = unique ? dealUnique(pace, puzzle, random) : dealAny(puzzle, random);
    return trust({ ...puzzle, cells: dealt });
  }
  const accepts = unique ? uniqueTest(pace, puzzle, par) : undefined;
  return trust({ ...puzzle, cells: dealPar(pace, puzzle, random, par, accepts) });
}

function checkAll(options: ToggleOptions): Puzzle {
  checkOptionNames(options, OPTION_NAMES, FIELDS);
  const { cells, par, unique } = options;
  if (par !== undefined && cells) refuse('par', 'left out with cells', par);
  if (par !== undefined) checkInteger('par', par, 1, MAX_PAR);
  if (checkBoolean('unique', unique) && cells) refuse('unique', 'left out with cells', unique);
  return checkOptions(options);
}

export const rules: Rules<Puzzle, number, ToggleOptions> = {
  kind: 'toggle',
  create,
  createQuickly,
  play,
  playAll,
  status,
  revive,
  optionNames: OPTION_NAMES,
  boardOption: 'cells',
  playsOn: (puzzle) => !!checkPuzzle(puzzle).freePlay,
  optionsOf(puzzle) {
    const { kind, cells, ...options } = revive(puzzle);
    return options;
  },
  sketch(options) {
    const puzzle = checkAll(options);
    if (options.cells) return puzzle;
    // One cell away from the goal, so that it does not pass for a game that was won.
    const cells = goalCells(puzzle, 0);
    const first = cells.findIndex((_, cell) => !isHole(puzzle, cell) && puzzle.goal[cell] !== null);
    if (first >= 0) cells[first] = cells[first] ? 0 : 1;
    return { ...puzzle, cells };
  },
};
