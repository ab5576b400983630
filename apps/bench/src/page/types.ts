export type Size = 'usual' | 'large' | 'long';

export type Surface = 'function' | 'hook' | 'component' | 'demo';

export const STEPS = ['click', 'hover', 'hint', 'deal', 'undo', 'save', 'restore'] as const;

/** Milliseconds, for each time that a step was taken. `asking` is the click on Hint alone. */
export type Timings = Partial<Record<(typeof STEPS)[number] | 'asking', number[]>>;

export interface Race {
  /** To the first paint, and until every cell is there. */
  readonly mount: number[];
  readonly whole: number[];
  /** Clicks that come one after another, and clicks on a page that was at rest. */
  readonly click: number[];
  readonly restedClick: number[];
}

/** What the page offers to the suite that drives it. */
export interface Bench {
  race(side: number): Promise<Record<'plain' | 'memoised' | 'lights', Race>>;
  restore(game: string, size: Size): Promise<number[]>;
  clickAndDeal(game: string, size: Size): Promise<Record<'click' | 'deal', number[]>>;
  minesOpening(): Promise<number[]>;
  noGuessDeal(): Promise<number>;
  hardPar(): Promise<Record<'first' | 'newGame', number>>;
  hintBeside(searches: number): Promise<number>;
  measure(game: string, size: Size, surface: Surface): Promise<Timings | undefined>;
}

/** What the second page offers: the work that the released build cannot do. */
export interface Added {
  sessionMove(game: string): Promise<Record<'long' | 'fresh', number[]>>;
  verify(game: string): Promise<Record<'verify' | 'replay', number[]>>;
  tagPaint(script: string): Promise<number>;
}
