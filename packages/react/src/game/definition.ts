import type { Game, Rules, Size } from '@lights/core';
import type { Controller, Part } from '@lights/core/internal';
import type { ComponentType } from 'react';
import type { GridProps } from '../board/types';
import type { SoundProps } from '../feel/useSound';
import type { OuterProps } from '../frame/Root';
import type { FrameContent, FramePart, RootOverrides } from '../frame/types';
import type { AllLabels } from '../labels/common';
import type { LabelSet, Words } from '../labels/phrase';
import type { LanguageProps } from '../labels/useLabels';
import type { Loading } from './parts';
import type { HookDefinition } from './types';

/** What `useView` gets beside the controller. */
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
  /** These two stand in for the definition's own. */
  readonly Grid?: ComponentType<never> | undefined;
  readonly size?: Size | undefined;
  /** For the root element, over the site's own. A new function renders the whole frame again. */
  readonly root?: RootOverrides | undefined;
}

/** What a game's bare board is made from. */
export interface BoardDefinition<G extends Game, Move, Set extends LabelSet, BoardOwn> {
  readonly rules: Pick<Rules<G, Move>, 'kind' | 'status'>;
  /** The game's strings in English: plain ones, lists and `phrase`s. */
  readonly labels: Set;
  /** Draws the board: `plainGrid` makes one from the look of a cell, or build on `Board`. */
  readonly Grid: ComponentType<GridProps<G, Move, Set> & BoardOwn>;
  /** The room that the board takes, in cells. @default the game's `rows` and `cols`, if it has them */
  readonly size?: ((game: G) => Size | undefined) | undefined;
  /** The props of the bare board that go to `Grid`. The others go to its root. */
  readonly boardProps?: readonly (keyof BoardOwn & string)[] | undefined;
}

type UseView<G, Own, Set, BoardOwn, ViewOwn> = (
  controller: Own,
  context: ViewContext<ViewOwn, Set>,
) => View<G, BoardOwn>;

/** What `defineGame` takes. */
export interface Definition<
  G extends Game,
  Move,
  Options,
  Hint,
  Set extends LabelSet,
  Extras,
  BoardOwn,
  ViewOwn,
>
  extends
    HookDefinition<G, Move, Options, Hint, Extras>,
    Omit<BoardDefinition<G, Move, Set, BoardOwn>, 'rules'> {
  /** A hook for the figures, buttons and messages. @default the moves, a hint, and how it ended */
  readonly useView?:
    UseView<G, Controller<G, Move, Options, Hint> & Extras, Set, BoardOwn, ViewOwn> | undefined;
  /** The props of the whole game that go to `useView`. The others go to its root. */
  readonly viewProps?: readonly (keyof ViewOwn & string)[] | undefined;
  /** The game's own parts that `hide` takes. With this list, any other name gets a warning. */
  readonly parts?: readonly string[] | undefined;
  /** Those of them that give help, beside `hint`. A ranked game leaves them out. */
  readonly helpParts?: readonly string[] | undefined;
  /** Reads the `code` prop. Without it, the game takes none. */
  readonly decode?: ((code: string) => G) | undefined;
}

export interface ViewDefinition<
  G extends Game,
  Move,
  Options,
  Hint,
  Set extends LabelSet,
  Extras,
  BoardOwn,
  ViewOwn,
> extends Omit<Definition<G, Move, Options, Hint, Set, Extras, BoardOwn, ViewOwn>, 'decode'> {
  /** The code that `useView` fetches for these props. A tag and a server's HTML wait for it. */
  readonly viewParts?: ((props: ViewOwn) => Part[]) | undefined;
  readonly decoder?: Loading<G, Move, Options>['decoder'] | undefined;
  readonly noDaily?: boolean | undefined;
  readonly useView: UseView<G, Controller<G, Move, Options, Hint> & Extras, Set, BoardOwn, ViewOwn>;
}

/** What a game's frame takes: its own props, its language, and whatever a `div` takes. */
export type ChromeProps<Set, Own, Name extends string = string> = Own &
  LanguageProps<Set> &
  SoundProps &
  Omit<OuterProps, keyof Own> & {
    /** The parts to leave out. A hidden `status` still speaks to screen readers. */
    readonly hide?: readonly (Name | FramePart)[] | undefined;
  };

/** What a bare board takes. */
export type BareBoardProps<G, Move, Set, Own> = Own &
  LanguageProps<Set> &
  Pick<GridProps<G, Move, Set>, 'game' | 'onPlay'> &
  Omit<OuterProps, keyof Own | 'onPlay'>;
