import type { Game, Rules, SeedOption, Status } from '@lights/core';
import type { Ref } from 'react';
import type { Ask } from '../solving/useAnswer';

/** What ties one game's rules to `useGame`. Keep it in a constant. */
export interface Binding<G extends Game, Move, Options extends SeedOption, Hint = never> {
  readonly rules: Rules<G, Move, Options>;
  /** The props that go to `create`. */
  readonly optionNames: readonly (keyof Options & string)[];
  /** Options that deal another game like this one, for a game that came without any. */
  optionsOf(game: G): Options;
  /** The option that gives the very board, so that nothing is dealt. @default 'cells' */
  readonly boardOption?: keyof Options & string;
  /** Whether a given board still shows something random, which a server must not draw. */
  readonly alwaysRandom?: boolean;
  readonly findHint?: Ask<G, Hint | undefined>;
}

export type Cause = 'move' | 'undo' | 'redo' | 'restart' | 'newGame' | 'load';

export interface Change<Move> {
  readonly cause: Cause;
  /** The move that was played, undone or redone. */
  readonly move?: Move;
}

export interface Result {
  readonly status: Status;
  readonly moveCount: number;
  readonly helped: boolean;
  /** Milliseconds from the first move to the last. */
  readonly playedMs: number;
}

/** What every hook and component takes beside its game's options. */
export interface GameProps<G extends Game, Move> {
  /** The game to show. With it, nothing changes until the parent passes a new one. */
  readonly value?: G;
  /** The game to start with, in place of a deal. */
  readonly defaultValue?: G;
  /** Hears of each change that the player makes. */
  readonly onChange?: (game: G, change: Change<Move>) => void;
  /** Hears of each move, but not of a redo. */
  readonly onMove?: (move: Move, game: G) => void;
  /** Hears of the move that wins. */
  readonly onWin?: (game: G, result: Result) => void;
  /** Hears of the move that ends the game, whether won, lost or over. */
  readonly onEnd?: (game: G, result: Result) => void;
  /** Keeps the game and its history in `localStorage`. Without it, nothing is stored. */
  readonly storageKey?: string;
  /** Shows a game that cannot be played. @default false */
  readonly readOnly?: boolean;
  /** Receives the game's history and actions, for a site's own buttons beside a whole game. */
  readonly controllerRef?: Ref<GameHandle<G, Move>>;
}

/** The part of a controller that is the same for every game. */
export type GameHandle<G extends Game, Move> = Omit<
  Controller<G, Move, never>,
  'options' | 'newGameWith' | 'hint'
>;

/** What can be done to a game. Each function stays the same from render to render. */
export interface Actions<G extends Game, Move, Options> {
  readonly play: (move: Move) => void;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly restart: () => void;
  readonly newGame: () => void;
  /** Deals under these options in place of the props', now and for each later `newGame`. */
  readonly newGameWith: (options: Options) => void;
  /** Starts a history at `start`, with `moves` already played. */
  readonly load: (start: G, moves?: readonly Move[]) => void;
  readonly requestHint: () => void;
  readonly cancelHint: () => void;
  /** For help other than a hint, such as a solution on show. */
  readonly markHelped: () => void;
}

/** What every hook returns. */
export interface Controller<G extends Game, Move, Options, Hint = never>
  extends Actions<G, Move, Options>, Result {
  readonly game: G;
  /** The game before its first move. */
  readonly start: G;
  /** The moves that lead from `start` to `game`. */
  readonly moves: readonly Move[];
  /** The options that `newGame` deals under. */
  readonly options: Options;
  /** The change that led to `game`, and the game before it. Absent for a deal from props. */
  readonly last?: Change<Move> & { readonly before: G };
  /** False on the server and during hydration, when `game` stands in for a deal to come. */
  readonly ready: boolean;
  readonly readOnly: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** False where the options give the very board. */
  readonly canDeal: boolean;
  /** While the clock runs: the `Date.now()` at which it stood at `playedMs`. */
  readonly runningSince?: number;
  /** True while the storage behind `storageKey` is full or blocked. */
  readonly saveFailed: boolean;
  /** True from `requestHint` until the game changes. */
  readonly hintRequested: boolean;
  readonly hint?: Hint;
  readonly hintError?: Error;
  /** True while a requested answer is on its way. */
  readonly thinking: boolean;
}
