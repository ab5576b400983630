import type { Seed } from './base/random';

/** `'over'` is an end that is neither a win nor a loss. */
export type Status = 'playing' | 'won' | 'lost' | 'over';

/** A state is plain, immutable data that survives JSON. */
export interface Game {
  readonly kind: string;
}

export interface SeedOption {
  /**
   * The same seed gives the same game everywhere; in Minesweeper, after the same first click.
   * Without one, each deal is new.
   */
  readonly seed?: Seed | undefined;
}

/**
 * What a game gives to the timeline and the session. Hints and codes stand beside it, not in it,
 * so that a page that only plays does not load them.
 */
export interface Rules<G extends Game, Move, Options = never> {
  readonly kind: G['kind'];
  create(options?: Options): G;
  /** Gives back the very same object for a move that the rules forbid. */
  play(game: G, move: Move): G;
  /**
   * Gives what `play` would for each move in turn, but on one working copy. Throws `invalid-move`
   * where one is forbidden.
   */
  playAll?(game: G, moves: readonly Move[]): G;
  status(game: G): Status;
  /** Checks every field of a state that comes from storage, and gives a clean copy. */
  revive(stored: G): G;

  /** Every option that `create` takes. @default ['seed'] */
  readonly optionNames?: readonly string[] | undefined;
  /** The option that gives the very board, so that there is no other to deal. */
  readonly boardOption?: string | undefined;
  /** Options that deal another game like this one, for a game that came without any. */
  optionsOf?(game: G): object;
  /** Where a deal can be slow: checks the options, and gives any game of their shape at once. */
  sketch?(options: Options): G;
  /**
   * What `create` gives, or `undefined` where that is too much work for a page. It counts steps,
   * not time, so that a server and a browser agree. It needs `sketch`.
   */
  createQuickly?(options: Options): G | undefined;
  /**
   * For a game with secrets: the same ones, hidden again. To have seen them counts as help. While
   * none has been seen it gives `undefined`, and the game goes back to `start`.
   */
  restart?(game: G, start: G): G | undefined;
  /** True where a game is nothing but its draws: without a seed, a restart then draws afresh. */
  readonly restartsAfresh?: boolean | undefined;
  /** Where the board depends on the first move: the game after the one that a daily makes for all. */
  opening?(game: G): G;
  /** Whether play has begun in earnest, and the clock with it. @default from the first move */
  hasBegun?(game: G): boolean;
  /** True where play goes on whatever `status` says, as after a round of craps. */
  playsOn?(game: G): boolean;
  /** True for a move that may take long. History and saves keep its outcome, to spare a replay. */
  isSlow?(game: G, move: Move): boolean;
  /** True for a move that shows nothing and could be taken back by another, so its undo is no help. */
  isFreeToUndo?(move: Move): boolean;
  /** True for a move that dictates what chance should decide. `verify` refuses it. */
  isRigged?(move: Move): boolean;
}
