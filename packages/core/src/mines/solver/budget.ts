import { fail, type LightsError } from '../../base/errors';
import { startClock, type SearchOptions } from '../../base/search';

/**
 * How long Minesweeper's solver may count. `timeMs` is 2,000 by default. The solver's memory has a
 * fixed cap too, and a position that passes either limit is called too tangled.
 * @interface
 */
export type SolverOptions = Pick<SearchOptions, 'timeMs' | 'now'>;

/** Reports steps of work, and throws `too-tangled` once time is up. */
export type Spend = (steps: number) => void;

const STEPS_BETWEEN_LOOKS = 20_000;

export function startBudget(options: SolverOptions): Spend {
  const timeLeft = startClock(options, 2000);
  let unchecked = 0;
  return (steps) => {
    if ((unchecked += steps) < STEPS_BETWEEN_LOOKS) return;
    if (timeLeft() <= 0) tooTangled();
    unchecked = 0;
  };
}

export function tooTangled(): never {
  fail('too-tangled', 'This position is too tangled to count exactly in the time allowed');
}

/** The result of `work`, or `undefined` if it was too tangled. */
export function unlessTangled<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if ((error as LightsError).code === 'too-tangled') return undefined;
    throw error;
  }
}
