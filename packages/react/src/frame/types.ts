import type { Game } from '@lights/core';
import type { ReactNode } from 'react';
import type { Cue } from '../feel/cues';
import type { Controller } from '../game/types';

/** The parts that every game's frame has. */
export type FramePart =
  | 'stats'
  | 'status'
  | 'toolbar'
  | 'undo'
  | 'redo'
  | 'restart'
  | 'newGame'
  | 'reopen'
  | 'sound'
  | 'zoom'
  | 'helped';

export interface Stat {
  /** The name that `hide` knows it by. */
  readonly name: string;
  readonly label: string;
  /** A number is formatted in the game's language. */
  readonly value: ReactNode;
}

export interface Action {
  /** The name that `hide` knows it by. */
  readonly name: string;
  readonly label: string;
  /** The `d` of a path, drawn as a line in a box of 24 by 24. Without it the label stands alone. */
  readonly icon?: string | undefined;
  /** A `main` action is always in the row; `rare` ones go to the menu first. @default 'usual' */
  readonly priority?: 'main' | 'usual' | 'rare' | undefined;
  readonly onClick: () => void;
  readonly disabled?: boolean | undefined;
  /** Makes it a switch. */
  readonly pressed?: boolean | undefined;
  /** Makes it the handle of a panel. */
  readonly expanded?: boolean | undefined;
}

/** What a game puts in its frame. */
export interface FrameContent {
  readonly stats?: readonly Stat[] | undefined;
  /** The game's own buttons, which stand between Restart and New game. */
  readonly actions?: readonly Action[] | undefined;
  /** Tells a screen reader what the last move did. */
  readonly announcement?: string | undefined;
  /** Shown and spoken: a hint, or how the game ended. */
  readonly message?: ReactNode;
  /** Shown while there is no message, and not spoken. */
  readonly aside?: ReactNode;
  /** The sound of the last move. @default 'tap', or 'win' or 'lose' where it ended the game */
  readonly cue?: Cue | undefined;
  /** Leaves out the help mark, in a game where help gains nothing. */
  readonly noHelpMark?: boolean | undefined;
  /** Stands in the toolbar's place, and must be as high. */
  readonly controls?: ReactNode;
  /** Stands under the toolbar. While an action is `expanded`, it may float over the board instead. */
  readonly panel?: ReactNode;
}

/** What the frame needs of any game's controller. */
export type AnyController = Omit<
  Controller<Game, unknown, unknown, unknown>,
  'play' | 'load' | 'newGameWith' | 'session'
>;
