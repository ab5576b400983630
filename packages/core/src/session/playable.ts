import type { Game, Rules } from '../game';
import type { Actions, LastChange, MovePlan, Session, Snapshot } from './types';

/** Code that loads after the game does. */
export interface Part<Module = unknown> {
  /** There once it has loaded. */
  readonly module: Module | undefined;
  /** After a failure, it tries again. */
  readonly load: () => Promise<Module>;
}

/** What a game's slow work, such as a search in a worker, is given beside its input. */
export interface Work {
  /** It is aborted once the answer is no longer wanted. */
  readonly signal?: AbortSignal | undefined;
}

/** What a definition's `findHint` gets beside the game. */
export interface HintContext<G, Move> extends Work {
  /** The game before its first move. */
  readonly start: G;
  /** The change that led to the game, so that a hint can go on from the one before. */
  readonly last?: LastChange<G, Move> | undefined;
}

/** A game's rules, and the ways to its answers. */
export interface Playable<G extends Game, Move, Options, Hint> {
  /** The game's rules: how it is dealt, played and checked. */
  readonly rules: Rules<G, Move, Options>;
  /**
   * Finds a hint, at once or as a promise, or gives `undefined` if it knows none. Without a
   * `useView`, the game gets a Hint button, and the hint's `move` goes to `Grid` as its `hint`
   * prop. Long work belongs in a worker.
   */
  readonly findHint?:
    | ((game: G, context: HintContext<G, Move>) => Hint | undefined | Promise<Hint | undefined>)
    | undefined;
  /**
   * Does what `create` does, in a worker. It is called for each deal that the rules'
   * `createQuickly` does not give.
   */
  readonly dealSlowly?: ((options: Options, work: Work) => Promise<G>) | undefined;
  /**
   * Does what `play` does, in a worker. It is called for each move that the rules' `isSlow` names.
   */
  readonly playSlowly?: ((plan: MovePlan<G, Move>, work: Work) => Promise<G>) | undefined;
  /**
   * The code without which the rules cannot deal under these options. It needs `dealSlowly`.
   * @hidden
   */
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
  /**
   * Why that deal failed, such as that its code did not load. If it was the first deal, `newGame`,
   * `play` or `requestHint` tries again.
   */
  readonly dealError?: Error | undefined;
  /**
   * The hint that `requestHint` asked for. It comes a moment later, and goes with the next change.
   */
  readonly hint?: Hint | undefined;
  /** Why the hint did not come, such as that the solver did not load. No help mark is then set. */
  readonly hintError?: Error | undefined;
  /** True while a hint, or another answer that was asked for, is on its way. */
  readonly thinking: boolean;
}

export interface ControllerActions<G extends Game, Move, Options> extends Omit<
  Actions<G, Move, Options>,
  'newGame' | 'requestHint' | `${'plan' | 'take'}${'Deal' | 'Move' | 'Load'}`
> {
  /** Deals another board under the same options. It can be a button's `onClick` as it is. */
  readonly newGame: () => void;
  /**
   * Deals under these options in place of all of the props', now and for each later `newGame`. Use
   * it for a level that the player picked.
   */
  readonly newGameWith: (options: Options) => void;
  /** Asks for `hint`. The help mark is set when it comes. */
  readonly requestHint: () => void;
}

/**
 * What every game's hook returns: a session's snapshot, its actions, and how its hint or slow deal
 * stands. Each function stays the same from render to render. A `play` that is called before the
 * game is `ready` waits for the deal.
 */
export interface Controller<G extends Game, Move, Options, Hint = never>
  extends ControllerState<G, Move, Options, Hint>, ControllerActions<G, Move, Options> {
  /**
   * The session that holds the game. Pass it to another hook or component, which then shows the
   * same game.
   */
  readonly session: Session<G, Move, Options>;
  /** The `readOnly` prop. While it is true, the actions that would change the game do nothing. */
  readonly readOnly: boolean;
}
