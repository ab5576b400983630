import { fail } from '../../../base/errors';
import { planChase, runChase, traceFreePresses, type Chase } from './chase';
import { Echelon } from './echelon';
import { noErrors, type Equations } from './equations';
import { Lanes } from './lanes';
import type { Pace } from '../../../base/pace';
import type { Vector } from './vector';

/** All the work that depends on the equations' left sides alone. */
export interface System {
  readonly equations: Equations;
  readonly chase: Chase;
  readonly lanes: Lanes;
  /**
   * Rows hold counts of the free presses and then, from `effectsAt`, their effect on the leftovers.
   * Counts are stretched as cells are, so that a press's period comes to 0.
   */
  readonly echelon: Echelon;
  readonly effectsAt: number;
  /** The pivots that have no effect: they span the quiet sets, the presses that change nothing. */
  readonly quietPlaces: number[];
}

/** Enough for any pattern on 10,000 cells. */
const MAX_MATRIX_WORDS = 34_000_000;

export function buildSystem(equations: Equations, pace: Pace): System {
  const { modulus, periods } = equations;
  const chase = planChase(equations);
  const { free, leftovers } = chase;
  const lanes = new Lanes(modulus);
  const freeWords = lanes.wordsFor(free.length);
  const words = freeWords + lanes.wordsFor(leftovers.length);
  if (words * free.length > MAX_MATRIX_WORDS) {
    fail('too-tangled', `These rules leave ${free.length} presses to work out at once: too many`);
  }
  const effectsAt = freeWords * lanes.perWord;
  const echelon = new Echelon(lanes, effectsAt + leftovers.length);
  let index = 0;
  if (free.length) {
    traceFreePresses(chase, lanes, pace, (effect) => {
      const row = new Int32Array(words);
      lanes.put(row, index, modulus - modulus / periods[free[index]]);
      index++;
      row.set(effect, freeWords);
      echelon.insert(row, pace);
    });
  }
  const quietPlaces = echelon.places().filter((at) => at < effectsAt);
  return { equations, chase, lanes, echelon, effectsAt, quietPlaces };
}

/** The free presses that come nearest to clearing `errors`, and what they leave in the leftovers. */
export function settle({ chase, lanes, echelon, effectsAt }: System, errors: Vector): Int32Array {
  const row = new Int32Array(lanes.wordsFor(echelon.width));
  const chased = errors.slice();
  runChase(chase, lanes, chased, row);
  chase.leftovers.forEach((cell, at) =>
    lanes.put(row, effectsAt + at, chased[cell] % lanes.modulus),
  );
  echelon.reduce(row);
  return row;
}

/**
 * How often to make each press to clear `errors`, if that can be done. Of all solutions this is the
 * one that is lowest at `quietPlaces`, so after one of its presses, the answer is the rest of it.
 */
export function findPresses(system: System, errors: Vector): Vector | undefined {
  const { chase, lanes, echelon } = system;
  const row = settle(system, errors);
  if (lanes.lastBefore(row, echelon.width) >= system.effectsAt) return undefined;
  return runChase(chase, lanes, errors.slice(), row);
}

/** The quiet set that leads at one of `quietPlaces`. */
export function quietSet({ chase, lanes, equations, echelon }: System, at: number): Vector {
  return runChase(chase, lanes, noErrors(equations), echelon.reduced(at));
}
