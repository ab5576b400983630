import { checkCount, checkGame, checkInteger, checkOneOf, checkRandom } from '../base/check';
import type { Rules, SeedOption, Status } from '../game';
import { checkOptionNames } from '../base/options';
import { createRandom, rewindDraws } from '../base/random';
import { checkFaces, namesItsFaces, throwDice, type Roll, type Thrown } from './throw';

export interface DiceOptions extends SeedOption {
  /** How many dice, from 1 to 1,000. @default 2 */
  readonly count?: number | undefined;
  /** The sides of each, from 2 to 2³². @default 6 */
  readonly sides?: number | undefined;
}

export interface DiceGame extends Thrown {
  readonly kind: 'dice';
  readonly count: number;
  readonly sides: number;
  /** How many throws were made. */
  readonly rolls: number;
}

export type DiceMove = Roll;

const OPTION_NAMES = ['count', 'sides', 'seed'] satisfies (keyof DiceOptions)[];
const FIELDS = ['kind', 'count', 'sides', 'rolls', 'faces', 'random'] satisfies (keyof DiceGame)[];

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

export function play(game: DiceGame, move: DiceMove): DiceGame {
  const state = revive(game);
  checkOneOf('type', move?.type, ['roll'], 'invalid-move');
  const { count, sides, rolls } = state;
  const { faces, random } = throwDice(state, sides, move);
  return { kind: 'dice', count, sides, rolls: rolls + 1, faces, random };
}

/** Dice can always be thrown again. */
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
