import type { Game, Rules } from '@lights/core';
import type {
  Actions,
  Change,
  LastChange,
  MovePlan,
  Result,
  Session,
  Snapshot,
} from '@lights/core/session';
import type { Ref } from 'react';

/** What every hook and component takes beside its game's options. */
export interface GameProps<G extends Game, Move, Options = unknown> {
  /** The game to show and play. Its own options, start and storage hold, not the props'. */
  readonly session?: Session<G, Move, Options> | undefined;
  /** The game to show. With it, nothing changes until the parent passes a new one. */
  readonly value?: G | undefined;
  /** The game to start with, in place of a deal. */
  readonly defaultValue?: G | undefined;
  /** Hears of each change that the player makes. */
  readonly onChange?: ((game: G, change: Change<Move>) => void) | undefined;
  /** Hears of each move, but not of a redo. */
  readonly onMove?: ((move: Move, game: G) => void) | undefined;
  /** Hears of the move that wins; under `value`, once the parent has taken it. */
  readonly onWin?: ((game: G, result: Result<G, Move, Options>) => void) | undefined;
  /** As `onWin`, for the move that ends the game in any way. */
  readonly onEnd?: ((game: G, result: Result<G, Move, Options>) => void) | undefined;
  /** Keeps the game and its history in `localStorage`. Without it, nothing is stored. */
  readonly storageKey?: string | undefined;
  /** Shows a game that cannot be played. @default false */
  readonly readOnly?: boolean | undefined;
  /** Receives the game's history and actions, for a site's own buttons beside a whole game. */
  readonly controllerRef?: Ref<GameHandle<G, Move>> | undefined;
}

/** The part of a controller that is the same for every game. It always reads the present. */
export type GameHandle<G extends Game, Move> = Omit<
  Controller<G, Move, unknown>,
  'options' | 'newGameWith' | 'hint' | 'session'
>;

/** What every hook returns. Each function stays the same from render to render. */
export interface Controller<G extends Game, Move, Options, Hint = never>
  extends
    Snapshot<G, Move, Options>,
    Omit<Actions<G, Move, Options>, 'newGame' | `${'plan' | 'take'}${'Deal' | 'Move' | 'Load'}`> {
  /** Pass it to another hook or component, which then shows the same game. */
  readonly session: Session<G, Move, Options>;
  readonly newGame: () => void;
  /** Deals under these options in place of the props', now and for each later `newGame`. */
  readonly newGameWith: (options: Options) => void;
  /** True while a slow deal, or a move that deals, is being made in a worker. */
  readonly dealing: boolean;
  /** Why that deal failed. */
  readonly dealError?: Error | undefined;
  readonly readOnly: boolean;
  readonly hint?: Hint | undefined;
  readonly hintError?: Error | undefined;
  /** True while a requested answer is on its way. */
  readonly thinking: boolean;
}

export interface HintContext<G, Move> {
  /** Aborted once the hint is no longer wanted. */
  readonly signal?: AbortSignal | undefined;
  readonly start: G;
  readonly last?: LastChange<G, Move> | undefined;
}

/** What a game's hook needs. */
export interface Playable<G extends Game, Move, Options, Hint> {
  readonly rules: Rules<G, Move, Options>;
  /** Finds the next move, or `undefined` if it knows none. Long work belongs in a worker. */
  readonly findHint?:
    | ((game: G, context: HintContext<G, Move>) => Hint | undefined | Promise<Hint | undefined>)
    | undefined;
  /** `create` in a worker, for each deal that the rules' `createQuickly` does not give. */
  readonly dealSlowly?:
    ((options: Options, work: { signal?: AbortSignal | undefined }) => Promise<G>) | undefined;
  /** `play` in a worker, for the moves that the rules call slow. */
  readonly playSlowly?:
    | ((plan: MovePlan<G, Move>, work: { signal?: AbortSignal | undefined }) => Promise<G>)
    | undefined;
}
