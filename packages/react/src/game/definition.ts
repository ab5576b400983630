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

/** What a definition's `useView` gets beside the controller. */
export interface ViewContext<Own, Set> {
  /**
   * The game's strings and those that all games share, in the player's language. Each phrase is a
   * function.
   */
  readonly labels: Words<AllLabels<Set>>;
  /** The component's props that `viewProps` names. */
  readonly props: Own;
  /**
   * Tells whether a part is on show, and not left out by `hide` or `ranked`. Figures and buttons
   * are left out by their `name`, so you need this only for other parts.
   */
  readonly shows: (part: string) => boolean;
}

/**
 * What a definition's `useView` returns: all that stands round the board, and the board's own
 * props. Every field is optional. Undo, Redo, Restart and New game are there without being named.
 * The Hint button and the words for the end are not, so give them as this example does.
 *
 * @example
 * ```tsx
 * import { defineGame, hintAction, plainGrid } from '@lights/react';
 * import { rules, solve } from '@lights/react/core';
 *
 * const { Game } = defineGame({
 *   rules,
 *   labels: { lit: 'Lit', corner: 'Press the corner' },
 *   Grid: plainGrid((value) => ({ children: <b>{value}</b> })),
 *   findHint(game) {
 *     const solution = solve(game);
 *     return solution.solvable ? { move: solution.moves[0] } : undefined;
 *   },
 *   useView(controller, { labels }) {
 *     const { game, status, moveCount, helped, hint, play } = controller;
 *     const advice = hint && labels.followHint;
 *     return {
 *       stats: [{ name: 'lit', label: labels.lit, value: game.cells.filter(Boolean).length }],
 *       actions: [
 *         hintAction(controller, labels),
 *         { name: 'corner', label: labels.corner, onClick: () => play(0) },
 *       ],
 *       announcement: labels.moved(moveCount),
 *       message: status === 'playing' ? advice : labels.outcome(status, moveCount, helped),
 *       board: { hint: hint?.move },
 *     };
 *   },
 * });
 *
 * export const Counted = () => <Game seed="monday" />;
 * ```
 */
export interface View<G, BoardOwn> extends FrameContent {
  /**
   * More props for `Grid`, such as the cell to mark as a hint. A `game` among them is shown in
   * place of the one in play, as for a replay, and cannot be played.
   */
  readonly board?:
    (Omit<BoardOwn, keyof GridProps<G, unknown>> & { readonly game?: G | undefined }) | undefined;
  /** A grid to draw for now in place of the definition's. */
  readonly Grid?: ComponentType<never> | undefined;
  /** The room that the board takes for now, in cells, in place of the definition's `size`. */
  readonly size?: Size | undefined;
  /**
   * Gives props for the root element, over the site's own. Keep it the same from render to render,
   * since a new function renders the whole frame again.
   */
  readonly root?: RootOverrides | undefined;
}

/** What a game's bare board is made from. */
export interface BoardDefinition<G extends Game, Move, Set extends LabelSet, BoardOwn> {
  readonly rules: Pick<Rules<G, Move>, 'kind' | 'status'>;
  /**
   * The game's strings in English: plain ones, lists, and those that {@link phrase} makes. A site
   * or a locale can replace each. They replace the shared strings of the same name, such as `board`
   * and `cell`. Without a `useView`, one called `goal` stands under the board.
   */
  readonly labels: Set;
  /**
   * The component that draws the board, given {@link GridProps}. {@link plainGrid} makes one for a
   * game whose moves are cells. For any other, write one on {@link Board}.
   */
  readonly Grid: ComponentType<GridProps<G, Move, Set> & BoardOwn>;
  /** The room that the board takes, in cells. @default the game's `rows` and `cols`, if it has them */
  readonly size?: ((game: G) => Size | undefined) | undefined;
  /** The props of the bare board that go to `Grid`. The others go to its root. @default ['hint'] */
  readonly boardProps?: readonly (keyof BoardOwn & string)[] | undefined;
}

/** The `useView` of a game's definition. It returns a {@link View}. */
type UseView<G, Own, Set, BoardOwn, ViewOwn> = (
  controller: Own,
  context: ViewContext<ViewOwn, Set>,
) => View<G, BoardOwn>;

/**
 * What {@link defineGame} takes. It needs `rules`, `labels` and `Grid`, and the rest is optional.
 * TypeScript works out the type parameters from those.
 */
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
  /**
   * A hook that says what stands round the board: figures, buttons and messages. It gets the
   * {@link Controller} and a {@link ViewContext}, and returns a {@link View}.
   * @default the count of moves, a Hint button, the goal, and how the game ended
   */
  readonly useView?:
    UseView<G, Controller<G, Move, Options, Hint> & Extras, Set, BoardOwn, ViewOwn> | undefined;
  /** The props of the whole game that go to `useView`. The others go to its root. */
  readonly viewProps?: readonly (keyof ViewOwn & string)[] | undefined;
  /**
   * The names of the game's own figures and buttons, which `hide` takes. With this list, a misspelt
   * name in `hide` gets a warning in the console.
   */
  readonly parts?: readonly string[] | undefined;
  /**
   * The names of the figures and buttons that give help. A ranked game leaves them out, as it does
   * `hint`.
   */
  readonly helpParts?: readonly string[] | undefined;
  /** Turns the text in the `code` prop into a game. Without it, a `code` throws. */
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
    /**
     * The parts to leave out. A hidden `status` still speaks to screen readers. A name that the
     * game does not have gets a warning in the console.
     */
    readonly hide?: readonly (Name | FramePart)[] | undefined;
  };

/**
 * What a bare board takes: the `game` to draw, `onPlay` to hear of moves, and the board's own
 * props. It also takes `locale`, `labels`, the theming props and whatever a `div` takes.
 */
export type BareBoardProps<G, Move, Set, Own> = Own &
  LanguageProps<Set> &
  Pick<GridProps<G, Move, Set>, 'game' | 'onPlay'> &
  Omit<OuterProps, keyof Own | 'onPlay'>;
