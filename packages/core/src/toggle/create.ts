import { checkBoolean, checkInteger, refuse } from '../base/check';
import { fail } from '../base/errors';
import type { Rules } from '../game';
import { checkOptionNames } from '../base/options';
import { createRandom, type Random } from '../base/random';
import { checkPuzzle, FIELDS, revive, trust } from './rules/checked';
import { dealAny } from './deal/uniform';
import { isMechanism } from './rules/mechanism';
import { checkOptions } from './rules/options';
import { isHole } from './rules/patterns';
import { play, playAll, status } from './rules/play';
import { goalCells, picturesOf } from './rules/rules';
import type { Pace } from '../base/pace';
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
  'ends',
  'reversible',
  'forbidden',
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

/** Gives the cells of a deal that takes a solver. */
export type Dealer = (
  pace: Pace,
  puzzle: Puzzle,
  random: Random,
  options: ToggleOptions,
) => number[];

/** Whether a deal takes the dealer, which holds most of the solver. */
export const needsDealer = (options: ToggleOptions): boolean =>
  options.par !== undefined || !!options.unique || (!options.cells && isMechanism(options));

function createAtPace(options: ToggleOptions, pace: Pace, dealer: Dealer | undefined): Puzzle {
  const puzzle = checkAll(options);
  const random = createRandom(options.seed);
  if (options.cells) return trust(puzzle);
  // Options may spell a plain puzzle as a mechanism, and must still deal the same board.
  const { par, unique } = options;
  if (!needsDealer({ ...puzzle, cells: undefined, par, unique }))
    return trust({ ...puzzle, cells: dealAny(puzzle, random) });
  if (dealer) return trust({ ...puzzle, cells: dealer(pace, puzzle, random, options) });
  // To wait for the dealer is never quick.
  pace(Infinity);
  fail('invalid-option', 'The dealer for these options has not loaded yet');
}

function createQuickly(options: ToggleOptions, dealer: Dealer | undefined): Puzzle | undefined {
  let left = QUICK_STEPS;
  const pace: Pace = (steps) => {
    if ((left -= steps) < 0) throw new NotQuick();
  };
  try {
    return createAtPace(options, pace, dealer);
  } catch (error) {
    if (!(error instanceof NotQuick)) throw error;
  }
}

function checkAll(options: ToggleOptions): Puzzle {
  checkOptionNames(options, OPTION_NAMES, FIELDS);
  const { cells, par, unique } = options;
  if (par !== undefined && cells) refuse('par', 'left out with cells', par);
  if (par !== undefined) checkInteger('par', par, 1, MAX_PAR);
  if (checkBoolean('unique', unique) && cells) refuse('unique', 'left out with cells', unique);
  return checkOptions(options);
}

/** The rules, with a dealer that a page may load later. */
export const rulesWith = (
  dealer: () => Dealer | undefined,
): Rules<Puzzle, number, ToggleOptions> => ({
  kind: 'toggle',
  create: (options = {}) => createAtPace(options, () => {}, dealer()),
  createQuickly: (options) => createQuickly(options, dealer()),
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
    const [goal = []] = picturesOf(puzzle);
    const first = cells.findIndex((_, cell) => !isHole(puzzle, cell) && goal[cell] !== null);
    if (first >= 0) cells[first] = cells[first] ? 0 : 1;
    return { ...puzzle, cells };
  },
});
