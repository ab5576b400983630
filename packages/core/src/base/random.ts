import { refuse } from './check';

/**
 * Any text or number that fixes what chance decides, so that a deal can be had again. A number and
 * its digits as a string are the same seed.
 */
export type Seed = string | number;

/**
 * Where a generator stands, as four whole numbers from 0 to 2³² − 1. It survives JSON, so a game
 * can keep it in its state and pass it to {@link resumeRandom}.
 */
export type RandomState = number[];

/** A generator of random numbers, from {@link createRandom} or {@link resumeRandom}. */
export interface Random {
  /**
   * Draws a whole number from 0 up to but not including `limit`, each as likely as the next.
   * `limit` must be a whole number from 1 to 2³².
   */
  below(limit: number): number;
  /** Gives a copy of where the generator stands now. Call it after the last draw. */
  state(): RandomState;
}

const WORD = 2 ** 32;

/** The one generator, sfc32. Released seeds depend on every line of this file. */
export function resumeRandom(state: Readonly<RandomState>): Random {
  let a = state[0] | 0;
  let b = state[1] | 0;
  let c = state[2] | 0;
  let counter = state[3] | 0;
  return {
    below(limit) {
      for (;;) {
        const word = (a + b + counter) >>> 0;
        counter = (counter + 1) | 0;
        a = b ^ (b >>> 9);
        b = (c + (c << 3)) | 0;
        c = (((c << 21) | (c >>> 11)) + word) | 0;
        // Not `%`, which is slow on numbers past 2³¹.
        const run = Math.floor(word / limit) * limit;
        // The last, partial run of `limit` words would favour the low values.
        if (run <= WORD - limit) return word - run;
      }
    },
    state: () => [a >>> 0, b >>> 0, c >>> 0, counter >>> 0],
  };
}

export function createRandom(seed: Seed = Math.random()): Random {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    refuse('seed', 'a string or a number', seed);
  }
  const text = `${seed}`;
  const random = resumeRandom([1, 2, 3, 4].map((salt) => hash(text, salt)));
  for (let round = 0; round < 12; round++) random.below(1);
  return random;
}

/** For `Rules.restart`, where the secret is what chance brings next: any draw has shown some. */
export function rewindDraws<G extends { readonly random: RandomState }>(
  game: G,
  start: G,
): G | undefined {
  return game.random.some((word, index) => word !== start.random[index]) ? start : undefined;
}

/** A 32-bit hash in which each character disturbs every bit. */
export function hash(text: string, salt = 1): number {
  let sum = Math.imul(salt, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x85ebca6b);
    sum ^= sum >>> 15;
  }
  return sum >>> 0;
}
