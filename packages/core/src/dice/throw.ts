import { checkInteger, checkList, refuse } from '../base/check';
import type { ErrorCode } from '../base/errors';
import { resumeRandom, type RandomState } from '../base/random';

export interface Roll {
  readonly type: 'roll';
  /** A throw made with real dice, a face for each. It leaves the seeded throws to come alone. */
  readonly dice?: number[] | undefined;
}

/** What a game needs in order to throw dice. */
export interface Thrown {
  /** The face of each die, from 1. Before the first throw, each shows its highest. */
  readonly faces: number[];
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
