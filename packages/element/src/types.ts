// The package's types. They name nothing of React's, which a site that uses the tags may lack.
import type { Game, Puzzle, ToggleOptions } from '@lights/core';
import type { ChainGame, ChainOptions } from '@lights/core/chain';
import type { CrapsGame, CrapsMove, CrapsOptions } from '@lights/core/craps';
import type { DiceGame, DiceMove, DiceOptions } from '@lights/core/dice';
import type { MinesGame, MinesMove, MinesOptions } from '@lights/core/mines';
import type { Change, Result, Session } from '@lights/core/session';
import type { TilesGame, TilesOptions } from '@lights/core/tiles';
import type { PlainProps } from 'lights:props';

export interface LightsEventMap<G extends Game = Game, Move = unknown, Options = unknown> {
  'lights-change': CustomEvent<Change<Move> & { readonly game: G }>;
  'lights-move': CustomEvent<{ readonly move: Move; readonly game: G }>;
  'lights-win': CustomEvent<Result<G, Move, Options> & { readonly game: G }>;
  'lights-end': CustomEvent<Result<G, Move, Options> & { readonly game: G }>;
  'lights-sound-change': CustomEvent<{ readonly sound: boolean }>;
  'lights-look-change': CustomEvent<{
    readonly look: Partial<Record<'colors' | 'images', readonly (string | undefined)[]>>;
  }>;
}

export interface LightsElement<G extends Game, Move, Options> extends HTMLElement {
  /** The game being played. It is there once the game has loaded. Set it to show a session of your own. */
  session: Session<G, Move, Options> | undefined;
  /** The game to show. With it, nothing changes until you set a new one. */
  value: G | undefined;
  /** The game to start with, in place of a deal. */
  defaultValue: G | undefined;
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

export type LightsPuzzleElement = Tag<'toggle', Puzzle, number, ToggleOptions>;
export type LightsMinesweeperElement = Tag<'mines', MinesGame, MinesMove, MinesOptions>;
export type LightsChainElement = Tag<'chain', ChainGame, number, ChainOptions>;
export type LightsDiceElement = Tag<'dice', DiceGame, DiceMove, DiceOptions>;
export type LightsCrapsElement = Tag<'craps', CrapsGame, CrapsMove, CrapsOptions>;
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
