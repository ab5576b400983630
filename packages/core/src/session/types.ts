import type { Game, Rules, Status } from '../game';

/**
 * The part of `localStorage` that a session uses. Any of these methods may throw: play then goes
 * on, and the snapshot has `saveFailed`.
 */
export interface StorageLike {
  /** Gives the text under a key at once, or nothing where there is none. */
  getItem(key: string): string | null | undefined;
  /** Stores a text under a key. */
  setItem(key: string, value: string): void;
  /** Forgets the text under a key. */
  removeItem(key: string): void;
}

/** What {@link createSession} takes. All of it is optional. */
export interface SessionConfig<G extends Game, Options> {
  /**
   * The game's options, which `create` deals from. Without a `seed` among them, the session picks
   * one for each deal.
   */
  readonly options?: Options | undefined;
  /**
   * A game to play in place of the first deal. A save is resumed only if it began with this game.
   */
  readonly start?: G | undefined;
  /** A game to play in place of the first deal, unless there is a save under the same options. */
  readonly defaultStart?: G | undefined;
  /** Where to keep the game, such as `localStorage`. Without it, nothing is stored. */
  readonly storage?: StorageLike | undefined;
  /** The key under which the game is saved in `storage`. @default 'lights:' and the game's kind */
  readonly storageKey?: string | undefined;
  /** The clock, in milliseconds. Replace it in tests. @default Date.now */
  readonly now?: (() => number) | undefined;
  /** Throws for a game that the front end cannot show. Such a game is not dealt, loaded or resumed. */
  readonly check?: ((game: G) => void) | undefined;
  /**
   * Leaves a first deal that is too much work for a page, such as a hard `par`, to `planDeal` and
   * `takeDeal`, which every hook and component calls. Until then the snapshot is not `ready`. A
   * move or a hint that does not wait for the deal has it made on the spot.
   * @default false
   */
  readonly defersDeal?: boolean | undefined;
  /** Keeps to the first board: `newGame` and `load` do nothing. @default false */
  readonly oneBoard?: boolean | undefined;
  /**
   * Allows one try on one board, without help. Of the actions only `play` does anything, and only
   * until the game ends.
   * @default false
   */
  readonly ranked?: boolean | undefined;
}

/** The action that changed a game. A `seek` counts as `'undo'` or `'redo'`. */
export type Cause = 'move' | 'undo' | 'redo' | 'restart' | 'newGame' | 'load' | 'reopen';

/** What `onChange` is told beside the new game. */
export interface Change<Move> {
  /** The action that made the change. */
  readonly cause: Cause;
  /** The move that was played, undone or redone. After a `load`, it is the last one loaded. */
  readonly move?: Move | undefined;
}

/**
 * Stands in a {@link Result} for the options of a game that no options deal: one that was loaded,
 * or restarted with its mines known.
 */
export interface GivenGame<G> {
  /** The game before its first move. */
  readonly game: G;
}

/** How a game ended, with all that {@link verify} needs to replay it. It survives JSON. */
export interface Result<G extends Game = Game, Move = unknown, Options = unknown> {
  /** How the game ended. It is never `'playing'`. */
  readonly status: Status;
  /** How many moves led to the end. Those that were undone do not count. */
  readonly moveCount: number;
  /**
   * Whether the player had help before the end. An undo and a redo after the end leave this as it
   * is.
   */
  readonly helped: boolean;
  /** The milliseconds for which the game was on show, from its first move to its end. */
  readonly playedMs: number;
  /** The game before its first move. */
  readonly start: G;
  /** The moves that lead from `start` to the end. */
  readonly moves: readonly Move[];
  /** The options that deal this very board, with its seed, or `{ game }` where there are none. */
  readonly options: Options | GivenGame<G>;
}

/** All that there is to know of a session at one moment. A hook returns these fields too. */
export interface Snapshot<G extends Game, Move, Options = unknown> {
  /** The game as it stands now. */
  readonly game: G;
  /** The game before its first move. */
  readonly start: G;
  /** Whether the game has ended, and how. */
  readonly status: Status;
  /** The moves that lead from `start` to `game`. */
  readonly moves: readonly Move[];
  /** How many moves are played. An undo takes one off. */
  readonly moveCount: number;
  /** How many moves there are with those that can be redone: the most that `seek` takes. */
  readonly lineLength: number;
  /**
   * The help mark. An undo, a hint or other help sets it, and so does a restart after the player
   * has seen a secret, such as where a mine lies. Help that comes after a restart also marks the
   * game that the restart put aside, since that is the same board.
   */
  readonly helped: boolean;
  /**
   * Whether `restart` would clear the help mark, as it does after an undo in a game without
   * secrets.
   */
  readonly restartClearsHelp: boolean;
  /**
   * False once this board was played and restarted. Take `playedMs` as a best time only while this
   * is true.
   */
  readonly firstTry: boolean;
  /**
   * The milliseconds played, up to `runningSince`. While the clock runs, the whole time is
   * `playedMs + now() - runningSince`.
   */
  readonly playedMs: number;
  /**
   * The `now()` at which the clock stood at `playedMs`. It is absent while the clock is stopped.
   */
  readonly runningSince?: number | undefined;
  /** Whether there is a move that `undo` may take back. */
  readonly canUndo: boolean;
  /** Whether there is an undone move for `redo` to play again. */
  readonly canRedo: boolean;
  /** True while there is a game for `reopen` to bring back. */
  readonly canReopen: boolean;
  /**
   * Whether `newGame` can deal another board. It cannot where the options give the very board, or
   * the session keeps to one.
   */
  readonly canDeal: boolean;
  /** True where no other board can be dealt or loaded. */
  readonly oneBoard: boolean;
  /** True in a ranked game, which is one try without help. A front end should then offer none. */
  readonly ranked: boolean;
  /** The options that `newGame` deals under. */
  readonly options: Options;
  /**
   * The options that dealt `start`, with its seed. They are absent for a game that was handed over.
   */
  readonly dealtBy?: Options | undefined;
  /**
   * The change that led to `game`, and the game before it. It is absent for a game that was
   * resumed.
   */
  readonly last?: LastChange<G, Move> | undefined;
  /**
   * How the game ended. It is there whenever `status` is not `'playing'`, so also for a won game
   * that was resumed after a reload.
   */
  readonly result?: Result<G, Move, Options> | undefined;
  /** True from `requestHint` until the game changes. */
  readonly hintRequested: boolean;
  /** True while the storage is full or blocked. */
  readonly saveFailed: boolean;
  /**
   * False while `game` is only a blank of the right shape: on a server that cannot know the board,
   * and until a slow first deal has come. Draw nothing of its cells meanwhile.
   */
  readonly ready: boolean;
}

/** The change that led to a snapshot's game, for an animation or an announcement. */
export interface LastChange<G, Move> extends Change<Move> {
  /** The game as it was before the change. */
  readonly before: G;
}

/** The next deal, as `planDeal` gives it to a caller that deals elsewhere, such as in a worker. */
export interface DealPlan<Options> {
  /** The options to pass to `create`, with the seed of this deal. */
  readonly options: Options;
  /** The options that replace the session's own, if any do. */
  readonly chosen?: Options | undefined;
}

/** A slow move, as `planMove` gives it to a caller that plays it elsewhere, such as in a worker. */
export interface MovePlan<G, Move> {
  /** The game to pass to `play`. */
  readonly game: G;
  /** The move to pass to `play`. */
  readonly move: Move;
}

/**
 * A history with a slow move in it, as `planLoad` gives it. Its `game` and `move` are those of the
 * slow move.
 */
export interface LoadPlan<G, Move> extends MovePlan<G, Move> {
  /** The game before the first move of the history. */
  readonly start: G;
  /** The whole history. */
  readonly moves: readonly Move[];
  /** How many moves are played before the slow one. */
  readonly at: number;
}

/**
 * What can be done to a game. Each function works unbound, and does nothing where it cannot apply.
 * A malformed move or option throws, and changes nothing.
 */
export interface Actions<G extends Game, Move, Options> {
  /** Makes a move, and drops the moves that could be redone. */
  readonly play: (move: Move) => void;
  /**
   * The first half of `play`, for a move that the rules call slow. Pass the plan's `game` and
   * `move` to the engine's `play` in a worker, and the outcome to `takeMove`. Any other move gets
   * no plan.
   */
  readonly planMove: (move: Move) => MovePlan<G, Move> | undefined;
  /** Takes the game that a plan of `planMove` leads to, unless the game has changed since. */
  readonly takeMove: (plan: MovePlan<G, Move>, played: G) => void;
  /** Takes the last move back, which counts as help. */
  readonly undo: () => void;
  /** Plays again the move that was last undone. */
  readonly redo: () => void;
  /** Undoes or redoes until `moveCount` moves are played. */
  readonly seek: (moveCount: number) => void;
  /**
   * Starts the same board again, with the clock at zero. A game of dice that was dealt without a
   * seed then gives other throws than before.
   */
  readonly restart: () => void;
  /**
   * Deals another board. Under a `seed`, it takes the next seed of a series that is the same for
   * everyone: after `monday` come `monday:1`, `monday:2` and so on.
   *
   * Options that you pass replace all of the session's, for later deals too, and a `seed` among
   * them is the one dealt. To change only the seed, pass `{ ...options, seed }`.
   */
  readonly newGame: (options?: Options) => void;
  /**
   * The first half of `newGame`. Pass the plan's `options` to `create` in a worker, and the game to
   * `takeDeal`. There is no plan where no board can be dealt. While the snapshot is not `ready`, it
   * plans the first deal.
   */
  readonly planDeal: (options?: Options) => DealPlan<Options> | undefined;
  /** Starts the game that was dealt from a plan of `planDeal`. */
  readonly takeDeal: (plan: DealPlan<Options>, game: G) => void;
  /**
   * Goes on from a game that came from a file or a link: it starts a history at `start`, with
   * `moves` already played.
   */
  readonly load: (start: G, moves?: readonly Move[]) => void;
  /**
   * The first half of `load`, where one of the moves is slow. Pass the plan's `game` and `move` to
   * the engine's `play` in a worker, and the outcome to `takeLoad`. Any other history gets no plan.
   */
  readonly planLoad: (start: G, moves?: readonly Move[]) => LoadPlan<G, Move> | undefined;
  /** Loads the history in a plan of `planLoad`, given the game after its slow move. */
  readonly takeLoad: (plan: LoadPlan<G, Move>, played: G) => void;
  /**
   * Brings back the last game in progress that `restart`, `newGame` or `load` put aside, with its
   * history and its clock. With a save, it does so after a reload too.
   *
   * It takes the place of the current board. If that board was just dealt, and the player has had
   * neither a move nor help on it, the next `newGame` deals it again. Otherwise it is skipped, so
   * that nobody gets a known board without the help mark.
   */
  readonly reopen: () => void;
  /**
   * Sets the help mark and `hintRequested` at once. The session finds no hint itself: a hook or
   * component that shows it does.
   */
  readonly requestHint: () => void;
  /** Withdraws the request for a hint. A help mark that was set stays. */
  readonly cancelHint: () => void;
  /** Sets the help mark for help other than a hint, such as a solution on show. */
  readonly markHelped: () => void;
}

/** A function that `subscribe` calls with each new snapshot of a session. */
export type Listener<G extends Game, Move, Options> = (
  snapshot: Snapshot<G, Move, Options>,
) => void;

/**
 * A game that is being played, with its history, its clock and its save. {@link createSession}
 * makes one, and any number of hooks, components and tags can show it.
 *
 * Those run its clock for you. A front end of your own calls `pause` when its page is hidden,
 * `resume` when it is shown and every {@link HEARTBEAT_MS}, and `sync` on a `storage` event.
 */
export interface Session<G extends Game, Move, Options = unknown> extends Actions<
  G,
  Move,
  Options
> {
  /** The rules that the session was made with. */
  readonly rules: Rules<G, Move, Options>;
  /** The session's clock in milliseconds, which `runningSince` is measured by. */
  readonly now: () => number;
  /** Gives the session as it stands. It is the same object until something changes. */
  readonly getSnapshot: () => Snapshot<G, Move, Options>;
  /**
   * Gives what a server and a browser agree on, for hydration: the first snapshot, or a blank one
   * where the config alone does not fix the board.
   */
  readonly getServerSnapshot: () => Snapshot<G, Move, Options>;
  /**
   * Calls the listener with every new snapshot, in order. It gives the function that unsubscribes.
   */
  readonly subscribe: (listener: Listener<G, Move, Options>) => () => void;
  /** Stops the clock, and saves. The next move starts it again. */
  readonly pause: () => void;
  /** Starts the clock again after a pause, and saves it. */
  readonly resume: () => void;
  /** Tells whether `pause` has stopped the clock, with no `resume` or move since. */
  readonly isPaused: () => boolean;
  /**
   * Says whether `resume` will be called every {@link HEARTBEAT_MS} while the clock runs. A gap of
   * more than 80 seconds is then taken for the device's sleep, and is not counted as play.
   */
  readonly expectHeartbeats: (expected: boolean) => void;
  /** Takes up what another tab has saved. Every action does this first. */
  readonly sync: () => void;
}
