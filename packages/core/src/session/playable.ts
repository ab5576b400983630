import type { Game, Rules } from '../game';
import type { Actions, LastChange, MovePlan, Session, Snapshot } from './types';

/** Code that loads after the game does. */
export interface Part<Module = unknown> {
  /** There once it has loaded. */
  readonly module: Module | undefined;
  /** After a failure, it tries again. */
  readonly load: () => Promise<Module>;
}

/** What work that is done elsewhere gets. */
export interface Work {
  /** Aborted once the answer is no longer wanted. */
  readonly signal?: AbortSignal | undefined;
}

/** What `findHint` gets beside the game. */
export interface HintContext<G, Move> extends Work {
  readonly start: G;
  readonly last?: LastChange<G, Move> | undefined;
}

/** A game's rules, and the ways to its answers. */
export interface Playable<G extends Game, Move, Options, Hint> {
  readonly rules: Rules<G, Move, Options>;
  /** Finds the next move, or `undefined` if it knows none. Long work belongs in a worker. */
  readonly findHint?:
    | ((game: G, context: HintContext<G, Move>) => Hint | undefined | Promise<Hint | undefined>)
    | undefined;
  /** `create` in a worker, for each deal that the rules' `createQuickly` does not give. */
  readonly dealSlowly?: ((options: Options, work: Work) => Promise<G>) | undefined;
  /** `play` in a worker, for the moves that the rules call slow. */
  readonly playSlowly?: ((plan: MovePlan<G, Move>, work: Work) => Promise<G>) | undefined;
  /** The code without which the rules cannot deal under these options. It needs `dealSlowly`. */
  readonly dealerFor?: ((options: Options) => Part | undefined) | undefined;
}

/** A session's snapshot, and how its slow work stands. */
export interface ControllerState<G extends Game, Move, Options, Hint> extends Snapshot<
  G,
  Move,
  Options
> {
  /** True while a slow deal, or a move that deals, is being made in a worker. */
  readonly dealing: boolean;
  /** Why that deal failed. */
  readonly dealError?: Error | undefined;
  readonly hint?: Hint | undefined;
  readonly hintError?: Error | undefined;
  /** True while a requested answer is on its way. */
  readonly thinking: boolean;
}

export interface ControllerActions<G extends Game, Move, Options> extends Omit<
  Actions<G, Move, Options>,
  'newGame' | 'requestHint' | `${'plan' | 'take'}${'Deal' | 'Move' | 'Load'}`
> {
  readonly newGame: () => void;
  /** Deals under these options in place of the props', now and for each later `newGame`. */
  readonly newGameWith: (options: Options) => void;
  /** Asks for `hint`. The help mark is set when it comes. */
  readonly requestHint: () => void;
}

/** What every hook returns. Each function stays the same from render to render. */
export interface Controller<G extends Game, Move, Options, Hint = never>
  extends ControllerState<G, Move, Options, Hint>, ControllerActions<G, Move, Options> {
  /** Pass it to another hook or component, which then shows the same game. */
  readonly session: Session<G, Move, Options>;
  readonly readOnly: boolean;
}
