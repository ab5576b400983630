import { checkInteger } from '../../../base/check';
import { fail } from '../../../base/errors';
import { startClock } from '../../../base/search';
import { inTime, paceBy, type Pace } from '../../../base/pace';
import type { ListOptions, SolveOptions } from '../../types';

const DEFAULT_MS = 5000;
/** Ten seconds, less what may still follow the last look at the clock. */
const FIRST_SOLUTION_MS = 9500;
const DEFAULT_LIMIT = 100;
const MAX_LIMIT = 1_000_000;

export interface Effort {
  readonly timeLeft: () => number;
  /** Stops when `timeMs` is up. */
  readonly pace: Pace;
  /** Does the work that a first solution needs, which may run past `timeMs`, or refuses. */
  readonly first: <T>(work: (pace: Pace) => T) => T;
}

export function startEffort(options: SolveOptions): Effort {
  const timeLeft = startClock(options, DEFAULT_MS);
  const grace = Math.max(0, FIRST_SOLUTION_MS - (options.timeMs ?? DEFAULT_MS));
  return {
    timeLeft,
    pace: paceBy(timeLeft),
    first(work) {
      const done = inTime(() => ({ result: work(paceBy(() => timeLeft() + grace)) }));
      if (!done) fail('too-tangled', 'These rules cannot be worked out in the time allowed');
      return done.result;
    },
  };
}

export function checkLimit({ limit = DEFAULT_LIMIT }: ListOptions): number {
  return limit === Infinity ? MAX_LIMIT : checkInteger('limit', limit, 0, MAX_LIMIT);
}
