import { checkCount, checkGame, checkInteger, checkOneOf, checkRandom } from '../check';
import type { Rules, SeedOption, Status } from '../game';
import { checkOptionNames } from '../options';
import { createRandom, rewindDraws } from '../random';
import { checkFaces, namesItsFaces, throwDice, type Roll, type Thrown } from './throw';

export interface DiceOptions extends SeedOption {
  /** How many dice, from 1 to 1,000. @default 2 */
  readonly count?: number;
  /** The sides of each, from 2 to 2³². @default 6 */
  readonly sides?: number;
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
    count: checkInteger('count', count, 1, 1000),
    sides: checkInteger('sides', sides, 2, 2 ** 32),
    rolls: 0,
    faces: Array<number>(count).fill(sides),
    random: createRandom(seed).state(),
  };
}

export function play(game: DiceGame, move: DiceMove): DiceGame {
  checkOneOf('type', move?.type, ['roll'], 'invalid-move');
  return { ...game, ...throwDice(game, game.sides, move), rolls: game.rolls + 1 };
}

/** Dice can always be thrown again. */
export const status: (game: DiceGame) => Status = () => 'playing';

export function revive(stored: DiceGame): DiceGame {
  checkGame(stored, 'dice', FIELDS);
  const { count, sides, rolls, faces, random } = stored;
  return {
    ...create({ count, sides, seed: 0 }),
    rolls: checkCount('rolls', rolls),
    faces: checkFaces(faces, count, sides),
    random: checkRandom(random),
  };
}

export const rules: Rules<DiceGame, DiceMove, DiceOptions> = {
  kind: 'dice',
  create,
  play,
  status,
  revive,
  optionNames: OPTION_NAMES,
  optionsOf: ({ count, sides }) => ({ count, sides }),
  restart: rewindDraws,
  isRigged: namesItsFaces,
};
