import type { Game, Size } from '@lights/core';
import type { ComponentType } from 'react';
import type { SoundProps } from '../feel/useSound';
import type { CommonLabels } from '../frame/labels';
import type { OuterProps } from '../frame/Root';
import type { FrameContent, FramePart } from '../frame/types';
import type { Labels, LabelSet, Locale, Words } from '../labels/phrase';
import type { Controller, Playable } from './types';

/** A game's own strings, over those that all games share. */
export type AllLabels<Set> = Omit<CommonLabels, keyof Set> & Set;

/** What every game's grid gets. */
export interface GridProps<G, Move, Set> {
  readonly game: G;
  readonly labels: Words<AllLabels<Set>>;
  /** Hears of a move. Without it the board is read-only. */
  readonly onPlay?: ((move: Move) => void) | undefined;
  /** True while `game` only stands in for one to come: draw its shape, and nothing of its deal. */
  readonly blank?: boolean | undefined;
}

export interface ViewContext<Own, Set> {
  readonly labels: Words<AllLabels<Set>>;
  /** The component's props that `viewProps` names. */
  readonly props: Own;
  /** Whether a part is not among those in `hide`. */
  readonly shows: (part: string) => boolean;
}

/** What a whole game shows round its board, and how the board is marked. */
export interface View<G, BoardOwn> extends FrameContent {
  /** For the grid. `game` shows another game than the one in play, which cannot be played. */
  readonly board?: (BoardOwn & { readonly game?: G | undefined }) | undefined;
  /** For the root element, over the site's own. */
  readonly root?:
    ((given: OuterProps) => OuterProps & Record<`data-${string}`, unknown>) | undefined;
}

export interface Definition<
  G extends Game,
  Move,
  Options,
  Hint,
  Set extends LabelSet,
  Extras,
  BoardOwn,
  ViewOwn,
> extends Playable<G, Move, Options, Hint> {
  /** The game's strings in English: plain ones, lists and `phrase`s. */
  readonly labels: Set;
  /** Draws the board: `plainGrid` makes one from the look of a cell, or build on `Board`. */
  readonly Grid: ComponentType<GridProps<G, Move, Set> & BoardOwn>;
  /** The room that the board takes, in cells. @default the game's `rows` and `cols`, if it has them */
  readonly size?: ((game: G) => Size | undefined) | undefined;
  /** The props of the bare board that go to `Grid`. The others go to its root. */
  readonly boardProps?: readonly (keyof BoardOwn & string)[] | undefined;
  /** A hook for what this game's controller has beside every game's. */
  readonly useExtras?: ((controller: Controller<G, Move, Options, Hint>) => Extras) | undefined;
  /** A hook for the figures, buttons and messages. @default the moves, a hint, and how it ended */
  readonly useView?:
    | ((
        controller: Controller<G, Move, Options, Hint> & Extras,
        context: ViewContext<ViewOwn, Set>,
      ) => View<G, BoardOwn>)
    | undefined;
  /** The props of the whole game that go to `useView`. The others go to its root. */
  readonly viewProps?: readonly (keyof ViewOwn & string)[] | undefined;
}

export interface LanguageProps<Set> {
  /** The language, from `@lights/react/locales/...`. @default English */
  readonly locale?: Locale | undefined;
  /** Replaces any of the game's strings. */
  readonly labels?: Labels<AllLabels<Set>> | undefined;
}

/** What a game's frame takes: its own props, its language, and whatever a `div` takes. */
export type ChromeProps<Set, Own, Part extends string = string> = Own &
  LanguageProps<Set> &
  SoundProps &
  Omit<OuterProps, keyof Own> & {
    /** The parts to leave out. A hidden `status` still speaks to screen readers. */
    readonly hide?: readonly (Part | FramePart)[] | undefined;
  };

/** What a bare board takes. */
export type BareBoardProps<G, Move, Set, Own> = Own &
  LanguageProps<Set> &
  Pick<GridProps<G, Move, Set>, 'game' | 'onPlay'> &
  Omit<OuterProps, keyof Own | 'onPlay'>;
