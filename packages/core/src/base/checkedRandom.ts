// The generator as a game of one's own gets it. Our engines check their input before they draw.
import { checkInteger, checkRandom } from './check';
import * as unchecked from './random';
import type { Random, RandomState, Seed } from './random';

function checked({ below, state }: Random): Random {
  return { below: (limit) => below(checkInteger('limit', limit, 1, 2 ** 32)), state };
}

/**
 * Makes a generator of random numbers, for a game of your own. The same seed gives the same numbers
 * on every device and in every release. Without a seed, each generator is different. It is not fit
 * for secrets, such as passwords.
 *
 * @example
 * ```ts
 * import { createRandom } from '@lights/core';
 *
 * const random = createRandom('monday');
 * console.log(random.below(6) + 1, random.below(6) + 1);
 * ```
 */
export function createRandom(seed?: Seed): Random {
  return checked(unchecked.createRandom(seed));
}

/**
 * Makes a generator that goes on from where another one stood. A game that draws during play keeps
 * `random.state()` in its own state, and resumes it in `play`. A move then always has the same
 * outcome, so an undo, a reload and `verify` agree.
 *
 * It throws `invalid-option` for what is not such a state. So in `revive`,
 * `resumeRandom(stored.random).state()` gives a checked copy.
 *
 * @example
 * ```ts
 * import { createRandom, resumeRandom, type RandomState } from '@lights/core';
 *
 * function throwDie(game: { total: number; random: RandomState }) {
 *   const random = resumeRandom(game.random);
 *   const total = game.total + random.below(6) + 1;
 *   return { total, random: random.state() };
 * }
 *
 * const start = { total: 0, random: createRandom('monday').state() };
 * console.log(throwDie(start).total === throwDie(start).total); // true
 * ```
 */
export function resumeRandom(state: Readonly<RandomState>): Random {
  return checked(unchecked.resumeRandom(checkRandom(state)));
}
