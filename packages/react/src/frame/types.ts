import type { Size } from '@lights/core';
import type { ComponentType, ReactNode } from 'react';
import type { Store } from '../base/store';
import type { AnyController, News } from '../board/status';
import type { Cue } from '../feel/cues';
import type { SoundProps } from '../feel/useSound';
import type { CommonLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import type { OuterProps } from './Root';

/** The parts that `hide` takes in every game. */
export const FRAME_PARTS = [
  'stats',
  'status',
  'toolbar',
  'undo',
  'redo',
  'restart',
  'newGame',
  'reopen',
  'sound',
  'zoom',
  'helped',
  'daily',
] as const;

/**
 * The parts that `hide` can leave out of every game. `stats` is the row of figures, `status` the
 * line under the board, `helped` the help mark, and `daily` the panel of a daily. `toolbar` is all
 * the buttons, and each other name is one of them.
 */
export type FramePart = (typeof FRAME_PARTS)[number];

/** A figure above the board, such as the count of moves. A {@link View} lists them as `stats`. */
export interface Stat {
  /** The name that `hide` knows it by. It is also its `data-stat` attribute. */
  readonly name: string;
  /** The words that stand before the value. */
  readonly label: string;
  /** The figure itself. A number is formatted in the game's language. */
  readonly value: ReactNode;
}

/** A button in a game's toolbar. A {@link View} lists them as `actions`. */
export interface Action {
  /** The name that `hide` knows it by. */
  readonly name: string;
  /** The button's text, which is also its name for a screen reader. */
  readonly label: string;
  /** Its label at other times. The button keeps room for both, so that no other moves. */
  readonly otherLabel?: string | undefined;
  /** The `d` of a path, drawn as a line in a box of 24 by 24. Without it the label stands alone. */
  readonly icon?: string | undefined;
  /**
   * How soon it goes to the menu where the toolbar has no room. A `main` one stays, unless a phone
   * has no room for its name. A `rare` one goes first, and always on a phone. A `menu` one is
   * always there.
   * @default 'usual'
   */
  readonly priority?: 'main' | 'usual' | 'rare' | 'menu' | undefined;
  /** Does what the button is for. */
  readonly onClick: () => void;
  /**
   * Takes a double tap as one, where a second press would undo the first or hit something else.
   * @default false
   */
  readonly once?: boolean | undefined;
  /** Shows the button, but lets it do nothing. @default false */
  readonly disabled?: boolean | undefined;
  /** Makes the button a switch, and says whether it is on. */
  readonly pressed?: boolean | undefined;
  /** Makes the button the handle of the view's `panel`, and says whether that is open. */
  readonly expanded?: boolean | undefined;
}

/** What a game puts in its frame. */
export interface FrameContent extends News {
  /** The figures above the board. */
  readonly stats?: readonly Stat[] | undefined;
  /** The game's own buttons, which stand between Restart and New game. */
  readonly actions?: readonly Action[] | undefined;
  /**
   * Stands in the status line while there is no `message`, and is not spoken. It suits the goal.
   */
  readonly aside?: ReactNode;
  /** The sound of the last move. @default 'tap', or 'win' or 'lose' where it ended the game */
  readonly cue?: Cue | undefined;
  /** Leaves out the help mark, in a game where help gains nothing. */
  readonly noHelpMark?: boolean | undefined;
  /**
   * Your own controls, in place of the toolbar. They must be as high as it is, so that nothing
   * moves.
   */
  readonly controls?: ReactNode;
  /**
   * Anything to show under the toolbar. While an action is `expanded`, it may float over the board
   * instead.
   */
  readonly panel?: ReactNode;
}

/** Turns the props that the site gave into those of the game's root element. */
export type RootOverrides = (given: OuterProps) => OuterProps & Record<`data-${string}`, unknown>;

/** All that a frame shows at one moment. */
export interface Shown {
  readonly controller: AnyController;
  readonly labels: Words<CommonLabels>;
  readonly shows: (part: string) => boolean;
  readonly content: FrameContent;
  /** The site's props for the root element, and the game's over them. */
  readonly outer: OuterProps & SoundProps;
  readonly root: RootOverrides | undefined;
  readonly size: Size | undefined;
  readonly Grid: ComponentType<object>;
  /** The props of `Grid`. */
  readonly board: object;
}

export type ShownStore = Store<Shown>;

export interface PartProps {
  readonly store: ShownStore;
}
