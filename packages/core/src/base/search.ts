import { checkFields, refuse } from './check';

/**
 * The options that every solver and hint takes: how long it may search, and who hears of its
 * progress.
 */
export interface SearchOptions<Progress = never> {
  /** How long it may run, in milliseconds. Each search has a finite default. */
  readonly timeMs?: number | undefined;
  /**
   * The clock by which `timeMs` is measured, in milliseconds. Replace it in tests.
   * @default Date.now
   */
  readonly now?: (() => number) | undefined;
  /** Hears of each better answer on the way. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** Starts the clock, and gives a function that tells how many milliseconds are left. */
export function startClock(options: SearchOptions, defaultMs: number): () => number {
  checkFields('options', options);
  const { timeMs, now = Date.now, onProgress } = options;
  if (typeof now !== 'function') refuse('now', 'a function', now);
  if (onProgress != null && typeof onProgress !== 'function') {
    refuse('onProgress', 'a function', onProgress);
  }
  const allowed = timeMs ?? defaultMs;
  if (typeof allowed !== 'number' || !(allowed >= 0)) refuse('timeMs', '0 or more', allowed);
  const deadline = now() + allowed;
  return () => deadline - now();
}
