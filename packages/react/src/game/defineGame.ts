import type { Game } from '@lights/core';
import type { Controller } from '@lights/core/internal';
import { partOf } from '../base/part';
import type { GridProps } from '../board/types';
import type { LabelSet } from '../labels/phrase';
import { defineBoard } from './defineBoard';
import { defineHook } from './defineHook';
import { defineView, type DefinedViews } from './defineView';
import type { BareBoardProps, BoardDefinition, Definition } from './definition';
import { plainView } from './plainView';
import type { Rooted } from './rooted';
import type { GameProps } from './types';

/**
 * What {@link defineGame} gives: a game's hook and its components. Each component's `ref` is its
 * root element.
 */
export interface DefinedGame<
  G extends Game,
  Move,
  Options,
  Set,
  Own,
  BoardOwn,
  ViewOwn,
> extends DefinedViews<G, Move, Options, Set, Own, ViewOwn> {
  /**
   * The game's hook. It takes the game's options and {@link GameProps}, and returns a
   * {@link Controller}.
   */
  readonly useGame: (props?: Options & GameProps<G, Move, Options>) => Own;
  /** The bare board, with nothing round it. It takes {@link BareBoardProps}. */
  readonly Board: Rooted<BareBoardProps<G, Move, Set, Omit<BoardOwn, keyof GridProps<G, Move>>>>;
}

/**
 * Turns rules, a grid and some strings into a hook, a bare board and a whole game. History, saving,
 * the clock, the keyboard, themes, languages and server rendering come with them. Call it once,
 * outside any component. The game has no HTML tag.
 *
 * @example
 * ```tsx
 * import { defineGame, plainGrid } from '@lights/react';
 * import * as core from '@lights/react/core';
 *
 * interface Bubbles extends core.Size {
 *   readonly kind: 'bubbles';
 *   readonly cells: number[];
 * }
 *
 * const full: Bubbles = { kind: 'bubbles', rows: 2, cols: 3, cells: [1, 1, 1, 1, 1, 1] };
 *
 * const rules: core.Rules<Bubbles, number, object> = {
 *   kind: 'bubbles',
 *   optionNames: [],
 *   create: () => full,
 *   play(game, popped) {
 *     if (!game.cells[core.checkCell(popped, 6)]) return game;
 *     return { ...game, cells: game.cells.map((value, cell) => (cell === popped ? 0 : value)) };
 *   },
 *   status: ({ cells }) => (cells.includes(1) ? 'playing' : 'won'),
 *   revive: ({ cells }) => ({ ...full, cells: core.checkCells('cells', cells, 6, 1) }),
 * };
 *
 * const { Game } = defineGame({
 *   rules,
 *   labels: { goal: 'Pop every bubble.' },
 *   Grid: plainGrid((value) => ({ children: <b>{value ? '○' : ''}</b> })),
 * });
 *
 * export const BubbleWrap = () => <Game theme="ocean" />;
 * ```
 */
export function defineGame<
  G extends Game,
  Move,
  Options,
  Set extends LabelSet,
  Hint = never,
  Extras extends object = object,
  BoardOwn extends object = object,
  ViewOwn extends object = object,
>(
  definition: Definition<G, Move, Options, Hint, Set, Extras, BoardOwn, ViewOwn>,
): DefinedGame<
  G,
  Move,
  Options,
  Set,
  Controller<G, Move, Options, Hint> & Extras,
  BoardOwn,
  ViewOwn
> {
  const { useView, decode, boardProps = ['hint'] } = definition;
  // `BoardOwn` is inferred as all of the grid's props, also those that the board itself supplies.
  const board = { ...definition, boardProps } as object as BoardDefinition<
    G,
    Move,
    Set,
    Omit<BoardOwn, keyof GridProps<G, Move>>
  >;
  const view = useView ? { useView } : plainView<G, Move, Options, BoardOwn>(definition);
  return {
    useGame: defineHook(definition),
    Board: defineBoard(board),
    ...defineView<G, Move, Options, Set, Hint, Extras, BoardOwn, ViewOwn>({
      ...definition,
      ...view,
      decoder: decode && partOf(async () => ({ decode }), { decode }),
    }),
  };
}
