import type { Game } from '@lights/core';
import type { Controller, Playable } from '@lights/core/internal';
import type { Change, Result, Session } from '@lights/core/session';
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
  /** Keeps the game and its history in `localStorage`. Without it, only a ranked or daily game is stored. */
  readonly storageKey?: string | undefined;
  /**
   * One try, in which every move counts: no help, undo, restart or new game. It is saved, also
   * without a `storageKey`, so that a reload goes on where it was.
   * @default false
   */
  readonly ranked?: boolean | undefined;
  /** Shows a game that cannot be played. @default false */
  readonly readOnly?: boolean | undefined;
  /** Receives the game's history and actions, for a site's own buttons beside a whole game. */
  readonly controllerRef?: Ref<GameHandle<G, Move>> | undefined;
}

/** What every whole game takes beside its hook's props. */
export interface CodeProps {
  /** The game that `encode` gave, in place of a deal. It is the only board: there is no New game. */
  readonly code?: string | undefined;
}

/** The part of a controller that is the same for every game. It always reads the present. */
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
  /** A hook for what this game's controller has beside every game's. */
  readonly useExtras?: ((controller: Controller<G, Move, Options, Hint>) => Extras) | undefined;
}
