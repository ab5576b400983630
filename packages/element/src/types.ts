// The package's types. They name nothing of React's, which a site that uses the tags may lack.
import type { Game, Puzzle, ToggleOptions } from '@lights/core';
import type { ChainGame, ChainOptions } from '@lights/core/chain';
import type { CrapsGame, CrapsMove, CrapsOptions } from '@lights/core/craps';
import type { DiceGame, DiceMove, DiceOptions } from '@lights/core/dice';
import type { MinesGame, MinesMove, MinesOptions } from '@lights/core/mines';
import type { Change, Result, Session } from '@lights/core/session';
import type { TilesGame, TilesOptions } from '@lights/core/tiles';
import type { PlainProps } from 'lights:props';

/**
 * The events that a tag fires, by name. Each bubbles, out of shadow roots too.
 *
 * Vue and React make a listener of a prop such as `onMove`, so there it gets the event, with the
 * same `detail` as `lights-move`. React keeps `onChange` for itself, so write `onlights-change`.
 *
 * @example
 * ```html
 * <lights-puzzle preset="classic" par="3"></lights-puzzle>
 * <script type="module">
 *   document.addEventListener('lights-win', ({ detail }) => console.log(detail.moveCount));
 * </script>
 * ```
 */
export interface LightsEventMap<G extends Game = Game, Move = unknown, Options = unknown> {
  /**
   * The game has changed in any way. `detail` has the new `game`, the `cause`, and any `move` that
   * was played, undone or redone.
   */
  'lights-change': CustomEvent<Change<Move> & { readonly game: G }>;
  /**
   * A move was made. `detail` has the `move`, and the `game` after it. A redo or a restored save
   * does not count.
   */
  'lights-move': CustomEvent<{ readonly move: Move; readonly game: G }>;
  /**
   * A move has won the game. `detail` has the `game` and the fields of its result, such as
   * `moveCount`, `playedMs` and `helped`.
   */
  'lights-win': CustomEvent<Result<G, Move, Options> & { readonly game: G }>;
  /** A move has ended the game, in a win or in any other way. `detail` is that of `lights-win`. */
  'lights-end': CustomEvent<Result<G, Move, Options> & { readonly game: G }>;
  /** The player has used the Sound switch. `detail.sound` is the new setting. */
  'lights-sound-change': CustomEvent<{ readonly sound: boolean }>;
  /**
   * The player has changed a colour or a picture in the toggle puzzle's Colours panel.
   * `detail.look` has the player's `colors` and `images`, one for each state.
   */
  'lights-look-change': CustomEvent<{
    readonly look: Partial<Record<'colors' | 'images', readonly (string | undefined)[]>>;
  }>;
}

/**
 * What all the tags have in common. Each prop of the game's React component is a property of the
 * tag, and also an attribute in kebab case unless it is a function.
 *
 * - A property does not write its attribute. Of the two, the one that was set last holds.
 * - A tag that is moved, also into a frame of the same origin, or that is removed and put back,
 *   keeps its game.
 * - The `renderCell` property returns text, a DOM node or a list of those. Make a new node for each
 *   cell. It is drawn in the shadow root, so give it inline styles or a `part`.
 * - `focus()` goes to the board.
 */
export interface LightsElement<G extends Game, Move, Options> extends HTMLElement {
  /**
   * The game being played, on which a script can act. Set it to another tag's session to show the
   * same game twice. New options bring a new session, so read the property each time.
   *
   * A tag that is in the page when the script runs has its session as soon as the tag is defined. A
   * tag that is added later has `undefined` until its game has loaded.
   *
   * The code that deals a `par`, a `unique` board or a mechanism loads only when it is needed. So
   * the first `session.newGame({ par })` may deal a moment later, and `lights-change` tells you
   * when.
   */
  session: Session<G, Move, Options> | undefined;
  /**
   * The game to show, for a page that keeps the state itself. A move then changes nothing until you
   * set the `game` of its `lights-change` event here.
   */
  value: G | undefined;
  /** The game to start with, in place of a new board. */
  defaultValue: G | undefined;
  /** Listens for any event. For those of {@link LightsEventMap}, `detail` has this game's types. */
  addEventListener: (<Type extends keyof LightsEventMap>(
    type: Type,
    listener: (event: LightsEventMap<G, Move, Options>[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];
}

type Writable<Props> = { -readonly [Name in keyof Props]: Props[Name] };

/** A game's options have the engine's own types, and its other props those of their attributes. */
type Tag<Name extends keyof PlainProps, G extends Game, Move, Options> = LightsElement<
  G,
  Move,
  Options
> &
  Writable<Options> &
  Omit<PlainProps[Name], keyof Options | keyof LightsElement<G, Move, Options>>;

/**
 * The `<lights-puzzle>` tag, which shows Lights Out and the other toggle puzzles.
 * {@link LightsElement} tells what all the tags share.
 *
 * @example
 * ```html
 * <script type="module" src="/lights/lights.js"></script>
 * <lights-puzzle preset="classic" par="5" theme="ocean" storage-key="my-game"></lights-puzzle>
 * ```
 */
export type LightsPuzzleElement = Tag<'toggle', Puzzle, number, ToggleOptions>;
/**
 * The `<lights-minesweeper>` tag, which shows Minesweeper. {@link LightsElement} tells what all the
 * tags share.
 *
 * @example
 * ```html
 * <script type="module" src="/lights/lights.js"></script>
 * <lights-minesweeper level="beginner" no-guess></lights-minesweeper>
 * ```
 */
export type LightsMinesweeperElement = Tag<'mines', MinesGame, MinesMove, MinesOptions>;
/**
 * The `<lights-chain>` tag, which shows Big Chain, in which the player removes chains of dots of
 * one colour. {@link LightsElement} tells what all the tags share.
 *
 * @example
 * ```html
 * <script type="module" src="/lights/lights.js"></script>
 * <lights-chain rows="8" cols="8" color-count="3" clearable></lights-chain>
 * ```
 */
export type LightsChainElement = Tag<'chain', ChainGame, number, ChainOptions>;
/**
 * The `<lights-dice>` tag, which shows dice to throw, with their total. {@link LightsElement} tells
 * what all the tags share.
 *
 * @example
 * ```html
 * <script type="module" src="/lights/lights.js"></script>
 * <lights-dice count="3" sides="20"></lights-dice>
 * ```
 */
export type LightsDiceElement = Tag<'dice', DiceGame, DiceMove, DiceOptions>;
/**
 * The `<lights-craps>` tag, which shows craps, with a table to bet on if `chips` gives the player
 * some. {@link LightsElement} tells what all the tags share.
 *
 * @example
 * ```html
 * <script type="module" src="/lights/lights.js"></script>
 * <lights-craps chips="500"></lights-craps>
 * ```
 */
export type LightsCrapsElement = Tag<'craps', CrapsGame, CrapsMove, CrapsOptions>;
/**
 * The `<lights-tiles>` tag, which shows number tiles, in which the player fills lines with equal
 * numbers. {@link LightsElement} tells what all the tags share.
 *
 * @example
 * ```html
 * <script type="module" src="/lights/lights.js"></script>
 * <lights-tiles size="4" hide='["undo"]'></lights-tiles>
 * ```
 */
export type LightsTilesElement = Tag<'tiles', TilesGame, number, TilesOptions>;

declare global {
  interface HTMLElementTagNameMap {
    'lights-puzzle': LightsPuzzleElement;
    'lights-minesweeper': LightsMinesweeperElement;
    'lights-chain': LightsChainElement;
    'lights-dice': LightsDiceElement;
    'lights-craps': LightsCrapsElement;
    'lights-tiles': LightsTilesElement;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends LightsEventMap {}
}
