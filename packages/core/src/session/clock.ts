export interface Clock {
  /** The time played, up to `runningSince`. */
  readonly playedMs: number;
  readonly runningSince?: number | undefined;
  /** When it first ran. It tells one try at a board from another. */
  readonly startedAt?: number | undefined;
}

export const NEW_CLOCK: Clock = { playedMs: 0 };

/**
 * How often a front end of your own should call a session's `resume` while its clock runs: every 20
 * seconds. Each such heartbeat saves the clock, and shows that the page is still alive.
 */
export const HEARTBEAT_MS = 20_000;

/** Adds the running time, and runs on from `now` or stops. */
export function tick(clock: Clock, running: boolean, now: number): Clock {
  const { runningSince = now } = clock;
  return {
    playedMs: clock.playedMs + Math.max(0, now - runningSince),
    runningSince: running ? now : undefined,
    startedAt: clock.startedAt ?? (running ? now : undefined),
  };
}

/** Whether a running clock has missed several heartbeats, as when its page died or its device slept. */
export const hasStalled = ({ runningSince }: Clock, now: number): boolean =>
  now - (runningSince ?? now) > 4 * HEARTBEAT_MS;

/**
 * A stored clock, stopped. One that was left running is on show in another tab, unless it has
 * stalled: the time since then was not played.
 */
export function readClock(stored: Clock, now: number): Clock {
  return tick(
    hasStalled(stored, now) ? { ...stored, runningSince: undefined } : stored,
    false,
    now,
  );
}
