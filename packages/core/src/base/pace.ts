/** Long work counts its steps here, and is stopped by a throw when the time is up. */
export type Pace = (steps: number) => void;

export const UNHURRIED: Pace = () => {};

const STEPS_BETWEEN_LOOKS = 100_000;

class OutOfTime extends Error {}

/** Ends the work as if its time were up: for work that has run out of room. */
export function giveUp(): never {
  throw new OutOfTime();
}

/** Looks at the clock now and then, but not before `grace` steps are done. */
export function paceBy(timeLeft: () => number, grace = STEPS_BETWEEN_LOOKS): Pace {
  let credit = grace;
  return (steps) => {
    if ((credit -= steps) > 0) return;
    credit = STEPS_BETWEEN_LOOKS;
    if (timeLeft() <= 0) giveUp();
  };
}

/** Stops after so many steps, so that the outcome is the same on every machine. */
export function paceFor(steps: number): Pace {
  return paceBy(() => 0, steps);
}

export function both(one: Pace, other: Pace): Pace {
  return (steps) => {
    one(steps);
    other(steps);
  };
}

/** What `work` gives, or `undefined` if its pace stopped it. */
export function inTime<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  }
}
