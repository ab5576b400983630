import { checkCount, checkGame, checkInteger, checkOneOf, checkRandom } from '../base/check';
import type { Rules, SeedOption, Status } from '../game';
import { checkOptionNames } from '../base/options';
import { createRandom, rewindDraws } from '../base/random';
import { checkFaces, namesItsFaces, throwDice, type Roll, type Thrown } from './throw';

/** What {@link create} takes. `<Dice>` and `useDice` take the same options. */
export interface DiceOptions extends SeedOption {
  /** How many dice are thrown, from 1 to 1,000. @default 2 */
  readonly count?: number | undefined;
  /** How many sides each die has, from 2 to 2³². @default 6 */
  readonly sides?: number | undefined;
}

/** A set of dice and its last throw, as plain data that survives JSON. */
export interface DiceGame extends Thrown {
  /** Tells this state from those of the other games. */
  readonly kind: 'dice';
  /** How many dice there are. */
  readonly count: number;
  /** How many sides each die has. */
  readonly sides: number;
  /** How many throws have been made. */
  readonly rolls: number;
}

/** A throw of all the dice, which is the only move: `{ type: 'roll' }`. @interface */
export type DiceMove = Roll;

const OPTION_NAMES = ['count', 'sides', 'seed'] satisfies (keyof DiceOptions)[];
const FIELDS = ['kind', 'count', 'sides', 'rolls', 'faces', 'random'] satisfies (keyof DiceGame)[];

/**
 * Makes a set of dice that has not been thrown yet. It throws `invalid-option` for a wrong or
 * unknown option.
 *
 * @example
 * ```ts
 * import { create, play } from '@lights/core/dice';
 *
 * const game = play(create({ count: 3, sides: 20, seed: 'monday' }), { type: 'roll' });
 * console.log(game.faces);
 * ```
 */
export function create(options: DiceOptions = {}): DiceGame {
  checkOptionNames(options, OPTION_NAMES, FIELDS);
  const { count = 2, sides = 6, seed } = options;
  return {
    kind: 'dice',
    count: checkDiceCount(count),
    sides: checkSides(sides),
    rolls: 0,
    faces: Array<number>(count).fill(sides),
    random: createRandom(seed).state(),
  };
}

/**
 * Gives the game after a throw. Every face is equally likely, for any number of sides, but the
 * generator is not cryptographic. Faces in `move.dice` that these dice cannot show throw
 * `invalid-move`.
 */
export function play(game: DiceGame, move: DiceMove): DiceGame {
  const state = revive(game);
  checkOneOf('type', move?.type, ['roll'], 'invalid-move');
  const { count, sides, rolls } = state;
  const { faces, random } = throwDice(state, sides, move);
  return { kind: 'dice', count, sides, rolls: rolls + 1, faces, random };
}

/** Always gives `'playing'`, since dice can always be thrown again. */
export function status(game: DiceGame): Status {
  revive(game);
  return 'playing';
}

/** Every public function that takes a game starts here: it costs about as much as a throw. */
export function revive(stored: DiceGame): DiceGame {
  checkGame(stored, 'dice', FIELDS);
  const { count, sides, rolls, faces, random } = stored;
  return {
    kind: 'dice',
    count: checkDiceCount(count),
    sides: checkSides(sides),
    rolls: checkCount('rolls', rolls),
    faces: checkFaces(faces, count, sides),
    random: checkRandom(random),
  };
}

function checkDiceCount(count: number): number {
  return checkInteger('count', count, 1, 1000);
}

function checkSides(sides: number): number {
  return checkInteger('sides', sides, 2, 2 ** 32);
}

function optionsOf(game: DiceGame): DiceOptions {
  const { count, sides } = revive(game);
  return { count, sides };
}

function restart(game: DiceGame, start: DiceGame): DiceGame | undefined {
  revive(start);
  return rewindDraws(revive(game), start);
}

/** The rules of dice as one object, which `createSession`, `verify` and the timeline take. */
export const rules: Rules<DiceGame, DiceMove, DiceOptions> = {
  kind: 'dice',
  create,
  play,
  status,
  revive,
  optionNames: OPTION_NAMES,
  optionsOf,
  restart,
  restartsAfresh: true,
  isRigged: namesItsFaces,
};
