import {
  preview,
  rules,
  type Placement,
  type TilesGame,
  type TilesHint,
  type TilesOptions,
} from '@lights/core/tiles';
import type { Controller } from '@lights/core/internal';
import { defineHook } from '../game/defineHook';
import type { GameProps, HookDefinition } from '../game/types';
import { findHint } from './solver';

type Common = Controller<TilesGame, number, TilesOptions, TilesHint>;

interface Extras {
  /** What the move that was just played did. */
  readonly placed?: Placement | undefined;
}

/** What `useNumberTiles` returns. @interface */
export type TilesController = Common & Extras;

function useExtras({ last }: Common): Extras {
  return { placed: last?.cause === 'move' ? preview(last.before, last.move as number) : undefined };
}

/** What {@link useNumberTiles} takes. @interface */
export type UseNumberTilesProps = TilesOptions & GameProps<TilesGame, number, TilesOptions>;

export const tilesHook: HookDefinition<TilesGame, number, TilesOptions, TilesHint, Extras> = {
  rules,
  findHint,
  useExtras,
};

/** Number tiles with no interface: state, history and hints. */
export const useNumberTiles: (props?: UseNumberTilesProps) => TilesController =
  defineHook(tilesHook);
