import { refuse } from './check';

/** What every search takes. */
export interface SearchOptions<Progress = never> {
  /** How long it may run, in milliseconds. Each search has a finite default. */
  readonly timeMs?: number;
  /** The clock, in milliseconds. @default Date.now */
  readonly now?: () => number;
  /** Hears of each better answer on the way. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Starts the clock, and gives a function that tells how many milliseconds are left. */
export function startClock(
  { timeMs, now = Date.now }: Pick<SearchOptions, 'timeMs' | 'now'>,
  defaultMs: number,
): () => number {
  const allowed = timeMs ?? defaultMs;
  if (typeof allowed !== 'number' || !(allowed >= 0)) refuse('timeMs', '0 or more', allowed);
  const deadline = now() + allowed;
  return () => deadline - now();
}
