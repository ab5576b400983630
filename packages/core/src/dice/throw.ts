import { checkInteger, checkList, refuse } from '../base/check';
import type { ErrorCode } from '../base/errors';
import { resumeRandom, type RandomState } from '../base/random';

export interface Roll {
  /** A throw is called `'roll'` in a move. */
  readonly type: 'roll';
  /**
   * The faces of a throw that was made with real dice, one for each die. It leaves the seeded
   * throws to come as they are. `verify` refuses such a move, since nobody can check it.
   * @default thrown by the game
   */
  readonly dice?: number[] | undefined;
}

/** What a game needs in order to throw dice. */
export interface Thrown {
  /** The face of each die, from 1. Before the first throw, each shows its highest. */
  readonly faces: number[];
  /** The generator that the next throws come from. Whoever holds it can work them out. */
  readonly random: RandomState;
}

export function throwDice({ faces, random }: Thrown, sides: number, { dice }: Roll): Thrown {
  if (dice !== undefined) {
    return { faces: checkFaces(dice, faces.length, sides, 'invalid-move'), random };
  }
  const generator = resumeRandom(random);
  const thrown = faces.slice();
  for (let die = 0; die < thrown.length; die++) thrown[die] = generator.below(sides) + 1;
  return { faces: thrown, random: generator.state() };
}

/** For `Rules.isRigged`: nobody can check a throw that names its own faces. */
export function namesItsFaces(move: object): boolean {
  if (!move || typeof move !== 'object') refuse('A move', 'an object', move, 'invalid-move');
  return (move as Roll).dice !== undefined;
}

export function checkFaces(
  faces: unknown,
  count: number,
  sides: number,
  code?: ErrorCode,
): number[] {
  const checkFace = (face: unknown): number => checkInteger('each die', face, 1, sides, code);
  return checkList('dice', faces, count, count, checkFace, code);
}
