export type Size = 'usual' | 'large' | 'long';

export type Surface = 'function' | 'hook' | 'component' | 'demo';

export const STEPS = ['click', 'hover', 'hint', 'deal', 'undo', 'save', 'restore'] as const;

/** Milliseconds, for each time that a step was taken. `asking` is the click on Hint alone. */
export type Timings = Partial<Record<(typeof STEPS)[number] | 'asking', number[]>>;

export interface Race {
  readonly mount: number[];
  /** Clicks that come one after another, and clicks on a page that was at rest. */
  readonly click: number[];
  readonly restedClick: number[];
}

/** What the page offers to the suite that drives it. */
export interface Bench {
  race(side: number): Promise<Record<'plain' | 'lights', Race>>;
  measure(game: string, size: Size, surface: Surface): Promise<Timings | undefined>;
}
