import type { Size } from '@lights/core';
import type { ComponentType, ReactNode } from 'react';
import type { Store } from '../base/store';
import type { AnyController, News } from '../board/status';
import type { Cue } from '../feel/cues';
import type { SoundProps } from '../feel/useSound';
import type { CommonLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import type { OuterProps } from './Root';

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

/** The parts that every game's frame has. */
export type FramePart = (typeof FRAME_PARTS)[number];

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
  /** Its label at other times. The button keeps room for both, so that no other moves. */
  readonly otherLabel?: string | undefined;
  /** The `d` of a path, drawn as a line in a box of 24 by 24. Without it the label stands alone. */
  readonly icon?: string | undefined;
  /** A `main` action stays in the row, unless a phone has no room for its name; `rare` ones go to the menu first, or always on a phone, and `menu` ones always. @default 'usual' */
  readonly priority?: 'main' | 'usual' | 'rare' | 'menu' | undefined;
  readonly onClick: () => void;
  /** Takes a double tap as one, where a second press would undo the first or hit something else. */
  readonly once?: boolean | undefined;
  readonly disabled?: boolean | undefined;
  /** Makes it a switch. */
  readonly pressed?: boolean | undefined;
  /** Makes it the handle of a panel. */
  readonly expanded?: boolean | undefined;
}

/** What a game puts in its frame. */
export interface FrameContent extends News {
  readonly stats?: readonly Stat[] | undefined;
  /** The game's own buttons, which stand between Restart and New game. */
  readonly actions?: readonly Action[] | undefined;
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
