import type { Game, Rules, Status } from '../game';

/** The part of `localStorage` that a session uses. Any of these may throw. */
export interface StorageLike {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface SessionConfig<G extends Game, Options> {
  /** What `create` deals from. Without a `seed`, the session picks one for each deal. */
  readonly options?: Options | undefined;
  /** This very game, in place of the first deal. Only a save that began with it is resumed. */
  readonly start?: G | undefined;
  /** As `start`, but any save under the same options is resumed in its place. */
  readonly defaultStart?: G | undefined;
  /** Where to keep the game, such as `localStorage`. Without it, nothing is stored. */
  readonly storage?: StorageLike | undefined;
  /** @default 'lights:' and the game's kind */
  readonly storageKey?: string | undefined;
  /** The clock, in milliseconds. @default Date.now */
  readonly now?: (() => number) | undefined;
  /** Throws for a game that the front end cannot show. Such a game is not dealt, loaded or resumed. */
  readonly check?: ((game: G) => void) | undefined;
  /**
   * Leaves a first deal that is too much work for a page to `planDeal` and `takeDeal`, which every
   * hook and component calls. Until then the snapshot is not `ready`.
   * @default false
   */
  readonly defersDeal?: boolean | undefined;
  /** Keeps to the first board: `newGame` and `load` do nothing. @default false */
  readonly oneBoard?: boolean | undefined;
  /** One try on one board: every action but `play` does nothing, and so does that after the end. @default false */
  readonly ranked?: boolean | undefined;
}

export type Cause = 'move' | 'undo' | 'redo' | 'restart' | 'newGame' | 'load' | 'reopen';

export interface Change<Move> {
  readonly cause: Cause;
  /** The move that was played, undone or redone. */
  readonly move?: Move | undefined;
}

/** Stands for the options of a game that was handed over whole, and not dealt. */
export interface GivenGame<G> {
  readonly game: G;
}

/** How a game ended, and all that `verify` needs to replay it. It survives JSON. */
export interface Result<G extends Game = Game, Move = unknown, Options = unknown> {
  readonly status: Status;
  readonly moveCount: number;
  readonly helped: boolean;
  /** The milliseconds for which the game was on show, from its first move to its end. */
  readonly playedMs: number;
  readonly start: G;
  readonly moves: readonly Move[];
  /** They deal this very board, so they hold its seed. */
  readonly options: Options | GivenGame<G>;
}

/** A session at one moment. */
export interface Snapshot<G extends Game, Move, Options = unknown> {
  readonly game: G;
  /** The game before its first move. */
  readonly start: G;
  readonly status: Status;
  /** The moves that lead from `start` to `game`. */
  readonly moves: readonly Move[];
  readonly moveCount: number;
  /** How many moves there are with those that can be redone: the most that `seek` takes. */
  readonly lineLength: number;
  /** The help mark: true after an undo, a hint, or a restart that hides what was seen. */
  readonly helped: boolean;
  /** Whether `restart` would clear the mark. */
  readonly restartClearsHelp: boolean;
  /** False once this board was played and restarted. `playedMs` then makes no fair best time. */
  readonly firstTry: boolean;
  /** The time played, up to `runningSince`. */
  readonly playedMs: number;
  /** While the clock runs: the `now()` at which it stood at `playedMs`. */
  readonly runningSince?: number | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** True while there is a game for `reopen` to bring back. */
  readonly canReopen: boolean;
  /** False where the options give the very board, or the session keeps to one. */
  readonly canDeal: boolean;
  /** True where no other board can be dealt or loaded. */
  readonly oneBoard: boolean;
  /** True for one try without help. A front end shows nothing that would be any. */
  readonly ranked: boolean;
  /** The options that `newGame` deals under. */
  readonly options: Options;
  /** The options that dealt `start`, where it was dealt and not handed over. */
  readonly dealtBy?: Options | undefined;
  /** The change that led to `game`, and the game before it. Absent for a game that was resumed. */
  readonly last?: LastChange<G, Move> | undefined;
  /** There whenever `status` is not `'playing'`, for a resumed game too. */
  readonly result?: Result<G, Move, Options> | undefined;
  /** True from `requestHint` until the game changes. */
  readonly hintRequested: boolean;
  /** True while the storage is full or blocked. */
  readonly saveFailed: boolean;
  /** False while `game` is a blank of the right shape: a server cannot know it, or its deal was deferred. */
  readonly ready: boolean;
}

export interface LastChange<G, Move> extends Change<Move> {
  readonly before: G;
}

/** The next deal, for a caller that makes it elsewhere, such as in a worker. */
export interface DealPlan<Options> {
  /** For `create`. */
  readonly options: Options;
  /** The options that replace the session's own, if any do. */
  readonly chosen?: Options | undefined;
}

/** A slow move, for a caller that passes `game` and `move` to `play` elsewhere. */
export interface MovePlan<G, Move> {
  readonly game: G;
  readonly move: Move;
}

/** A history to load, and the slow move in it. */
export interface LoadPlan<G, Move> extends MovePlan<G, Move> {
  readonly start: G;
  readonly moves: readonly Move[];
  /** How many moves are played before the slow one. */
  readonly at: number;
}

/** What can be done to a game. Each function works unbound, and does nothing where it cannot apply. */
export interface Actions<G extends Game, Move, Options> {
  readonly play: (move: Move) => void;
  /** The two halves of `play`, for a move that the rules call slow. Any other gets no plan. */
  readonly planMove: (move: Move) => MovePlan<G, Move> | undefined;
  /** Takes the game that the plan leads to, unless the game has changed since. */
  readonly takeMove: (plan: MovePlan<G, Move>, played: G) => void;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Undoes or redoes, until so many moves are played. */
  readonly seek: (moveCount: number) => void;
  readonly restart: () => void;
  /** Deals. Options given here replace the session's, now and for each later deal; their `seed` is dealt. */
  readonly newGame: (options?: Options) => void;
  /** The two halves of `newGame`: between them, pass the plan's options to `create`. */
  readonly planDeal: (options?: Options) => DealPlan<Options> | undefined;
  readonly takeDeal: (plan: DealPlan<Options>, game: G) => void;
  /** Starts a history at `start`, with `moves` already played. */
  readonly load: (start: G, moves?: readonly Move[]) => void;
  /** The two halves of `load`, where one of its moves is slow. Any other gets no plan. */
  readonly planLoad: (start: G, moves?: readonly Move[]) => LoadPlan<G, Move> | undefined;
  readonly takeLoad: (plan: LoadPlan<G, Move>, played: G) => void;
  /** Brings back the game in progress that `restart`, `newGame` or `load` put aside. */
  readonly reopen: () => void;
  /** Sets the help mark and `hintRequested`. The front end finds the hint. */
  readonly requestHint: () => void;
  readonly cancelHint: () => void;
  /** For help other than a hint, such as a solution on show. */
  readonly markHelped: () => void;
}

export type Listener<G extends Game, Move, Options> = (
  snapshot: Snapshot<G, Move, Options>,
) => void;

/** A game being played. */
export interface Session<G extends Game, Move, Options = unknown> extends Actions<
  G,
  Move,
  Options
> {
  readonly rules: Rules<G, Move, Options>;
  readonly now: () => number;
  /** The same object until something changes. */
  readonly getSnapshot: () => Snapshot<G, Move, Options>;
  /** What a server and a browser agree on: the first snapshot, or a blank one. */
  readonly getServerSnapshot: () => Snapshot<G, Move, Options>;
  /** The listener hears of every snapshot, in order. Gives the function that unsubscribes. */
  readonly subscribe: (listener: Listener<G, Move, Options>) => () => void;
  /** Stops the clock, and saves. The next move starts it again. */
  readonly pause: () => void;
  /** Starts the clock again, and saves it. */
  readonly resume: () => void;
  readonly isPaused: () => boolean;
  /**
   * Says whether `resume` will be called every `HEARTBEAT_MS` while the clock runs. A much longer
   * gap is then taken for the device's sleep, and is not counted as play.
   */
  readonly expectHeartbeats: (expected: boolean) => void;
  /** Takes up what another tab has saved. Every action does this first. */
  readonly sync: () => void;
}
