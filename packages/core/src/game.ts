import type { Seed } from './base/random';

/** How a game stands. `'over'` is an end that is neither a win nor a loss. */
export type Status = 'playing' | 'won' | 'lost' | 'over';

/** What the state of every game has. A state is plain, immutable data that survives JSON. */
export interface Game {
  /** Names the game that the state belongs to, such as `'toggle'` or `'mines'`. */
  readonly kind: string;
}

/** The option of every game that leaves something to chance. */
export interface SeedOption {
  /**
   * The same seed gives the same game everywhere; in Minesweeper, after the same first click.
   * Without one, each deal is new.
   */
  readonly seed?: Seed | undefined;
}

/**
 * A game's rules, as a session, a timeline and `defineGame` take them. Each engine exports its own
 * as `rules`. A game of your own needs `kind`, `create`, `play`, `status` and `revive`, and
 * `optionNames` if it has any option but `seed`.
 *
 * Hints and codes are not among the rules, so that a page that only plays does not load them.
 */
export interface Rules<G extends Game, Move, Options = never> {
  /** The `kind` of this game's states. It also names the game in saves and stylesheets. */
  readonly kind: G['kind'];
  /** Deals the first state. The same options, with the same `seed`, must give the same state. */
  create(options?: Options): G;
  /**
   * Gives the state after a move, and leaves `game` as it is. For a move that the rules forbid it
   * gives back the very same object, and for a malformed one it throws. The outcome must follow
   * from `game` and `move` alone: to draw random numbers, use {@link resumeRandom}.
   */
  play(game: G, move: Move): G;
  /**
   * A quicker way through many moves, for a large board. It gives what `play` would for each move
   * in turn, and throws `invalid-move` where one is forbidden.
   */
  playAll?(game: G, moves: readonly Move[]): G;
  /** Tells whether the game has ended, and how. */
  status(game: G): Status;
  /**
   * Checks every field of a state that comes from storage, and gives a clean copy. It throws where
   * the state is wrong.
   */
  revive(stored: G): G;

  /**
   * Every option that `create` takes. A component passes these props to `create`, and those that it
   * does not know to its root element. Leave `seed` out only where nothing is left to chance.
   * @default ['seed']
   */
  readonly optionNames?: readonly string[] | undefined;
  /**
   * Names the option that gives the very board, such as `cells`. Where that option is set, New game
   * is not offered.
   */
  readonly boardOption?: string | undefined;
  /**
   * Gives the options that deal another game like this one. New game uses them for a game that came
   * without options, such as a `value`.
   */
  optionsOf?(game: G): object;
  /**
   * For a game whose deal can be slow. It checks the options, and at once gives any game of their
   * shape, which is drawn as a blank until the real one comes.
   */
  sketch?(options: Options): G;
  /**
   * Gives what `create` would, or `undefined` where that is too much work for a page. The
   * definition's `dealSlowly` then deals in a worker. It must count steps, not time, so that a
   * server and a browser agree. It needs `sketch`.
   */
  createQuickly?(options: Options): G | undefined;
  /**
   * For a game with secrets, such as mines or throws to come. It gives the state to restart from,
   * with the same secrets hidden again, and that restart counts as help. While the player has seen
   * no secret it gives `undefined`, and the game goes back to `start`. In a game that has this
   * method, a restart never clears the help mark.
   */
  restart?(game: G, start: G): G | undefined;
  /**
   * Makes a restart deal anew where no seed was given, as suits dice, which are nothing but their
   * throws.
   * @default false
   */
  readonly restartsAfresh?: boolean | undefined;
  /**
   * For a game whose board depends on the first move. It makes that move, so that a daily is the
   * same board for everyone.
   */
  opening?(game: G): G;
  /**
   * Tells whether the clock should have started. In Minesweeper, a flag does not start it.
   * @default true from the first move
   */
  hasBegun?(game: G): boolean;
  /**
   * Tells whether play may go on although `status` says that it has ended, as after a round of
   * craps.
   */
  playsOn?(game: G): boolean;
  /**
   * Tells whether a move may take too long for the page. The definition's `playSlowly` then makes
   * it in a worker. The history and the save keep its outcome, so that it is worked out only once.
   */
  isSlow?(game: G, move: Move): boolean;
  /**
   * Tells whether a move can be undone without the help mark. That suits one that shows nothing
   * new, such as a bet.
   */
  isFreeToUndo?(move: Move): boolean;
  /**
   * Tells whether a move dictates what chance should decide, as a throw that names its faces does.
   * `verify` and a ranked game refuse such a move.
   */
  isRigged?(move: Move): boolean;
}
