import type { Game } from '@lights/core';
import type { Controller } from '@lights/core/internal';
import { partOf } from '../base/part';
import type { LabelSet } from '../labels/phrase';
import { defineBoard } from './defineBoard';
import { defineHook } from './defineHook';
import { defineView, type DefinedViews } from './defineView';
import type { BareBoardProps, Definition } from './definition';
import { plainView } from './plainView';
import type { Rooted } from './rooted';
import type { GameProps } from './types';

/** What `defineGame` gives. */
export interface DefinedGame<
  G extends Game,
  Move,
  Options,
  Set,
  Own,
  BoardOwn,
  ViewOwn,
> extends DefinedViews<G, Move, Options, Set, Own, ViewOwn> {
  /** The game with no interface. */
  readonly useGame: (props?: Options & GameProps<G, Move, Options>) => Own;
  /** The board alone. */
  readonly Board: Rooted<BareBoardProps<G, Move, Set, BoardOwn>>;
}

/** Turns rules, a grid and some strings into a hook, a bare board and a whole game. */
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
  const { useView, decode } = definition;
  const view = useView ? { useView } : plainView<G, Move, Options, BoardOwn>(definition);
  return {
    useGame: defineHook(definition),
    Board: defineBoard(definition),
    ...defineView<G, Move, Options, Set, Hint, Extras, BoardOwn, ViewOwn>({
      ...definition,
      ...view,
      decoder: decode && partOf(async () => ({ decode }), { decode }),
    }),
  };
}
