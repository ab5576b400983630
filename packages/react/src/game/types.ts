import type { Game } from '@lights/core';
import type { Controller, Playable } from '@lights/core/internal';
import type { Change, Result, Session } from '@lights/core/session';
import type { Ref } from 'react';

/** What every hook and component takes beside its game's options. */
export interface GameProps<G extends Game, Move, Options = unknown> {
  /**
   * A session to show and play, so that several views share one game. Its own options, board and
   * storage hold, in place of those of the props. For a ranked game, create the session as
   * `ranked`.
   */
  readonly session?: Session<G, Move, Options> | undefined;
  /**
   * The game to show, if you hold it in your own state. Nothing changes until you pass the game
   * from `onChange` back, and you may ignore or delay that. Several moves in one tick build on each
   * other; after that, only `value` counts.
   *
   * The history goes on for as long as `value` is a game that you were given, or a copy of one. Any
   * other starts a new history or, under a `storageKey`, resumes the saved one that leads to it.
   * Options only say what New game deals. Without any, it deals another game like the one shown.
   */
  readonly value?: G | undefined;
  /**
   * The game to start with, in place of the first deal. A save under `storageKey` is resumed in its
   * place.
   */
  readonly defaultValue?: G | undefined;
  /**
   * Hears of each change of the game, with its cause: a move, an undo, a redo, a restart, a new
   * game, a load or Reopen.
   */
  readonly onChange?: ((game: G, change: Change<Move>) => void) | undefined;
  /** Hears of each move once, and never of a redo or of a save that is resumed. */
  readonly onMove?: ((move: Move, game: G) => void) | undefined;
  /**
   * Hears of the move that wins, with a result that a server can check with `verify`. Under
   * `value`, it waits until you pass that game back.
   */
  readonly onWin?: ((game: G, result: Result<G, Move, Options>) => void) | undefined;
  /** Hears of the move that ends the game in any way, as `onWin` does of a win. */
  readonly onEnd?: ((game: G, result: Result<G, Move, Options>) => void) | undefined;
  /**
   * Saves the game, its history and its clock under this key in `localStorage`. Tabs that share the
   * key follow each other. Without it, only a ranked or daily game is saved.
   */
  readonly storageKey?: string | undefined;
  /**
   * Allows one try, in which every move counts: there is no help, undo, restart or new game. Unless
   * you hold the game in `value`, it is saved even without a `storageKey`, so that a reload goes on
   * where it was.
   * @default false
   */
  readonly ranked?: boolean | undefined;
  /** Shows a game that cannot be played. @default false */
  readonly readOnly?: boolean | undefined;
  /**
   * Receives the game's state and actions, for your own buttons beside a whole game. It always
   * reads the present, inside a callback too. Pass a state's setter to render on each change.
   */
  readonly controllerRef?: Ref<GameHandle<G, Move>> | undefined;
}

/** What every whole game takes beside its hook's props. */
export interface CodeProps {
  /**
   * A game's code, as `encode` gave it, or a share link that holds one, to show in place of a deal.
   * It is the only board, so there is no New game. A `value` or a `session` is shown in its place.
   * A hook takes `defaultValue: decode(code)` instead.
   */
  readonly code?: string | undefined;
}

/**
 * What `controllerRef` receives: the part of a {@link Controller} that is the same for every game.
 * It always reads the present.
 * @interface
 */
export type GameHandle<G extends Game, Move> = Omit<
  Controller<G, Move, unknown>,
  'options' | 'newGameWith' | 'hint' | 'session'
> & {
  /** Deals under these options in place of the props', now and for each later `newGame`. */
  newGameWith(options: object): void;
};

/** What a game's hook is made from. */
export interface HookDefinition<G extends Game, Move, Options, Hint, Extras> extends Playable<
  G,
  Move,
  Options,
  Hint
> {
  /** A hook whose result is added to the controller, for what only this game has. */
  readonly useExtras?: ((controller: Controller<G, Move, Options, Hint>) => Extras) | undefined;
}
