import {
  preview,
  type Placement,
  type TilesGame,
  type TilesHint,
  type TilesOptions,
} from '@lights/core/tiles';
import type { Controller } from '../game/types';

type Common = Controller<TilesGame, number, TilesOptions, TilesHint>;

interface Extras {
  /** What the move that was just played did. */
  readonly placed?: Placement | undefined;
}

/** What `useNumberTiles` returns. @interface */
export type TilesController = Common & Extras;

export function useExtras({ last }: Common): Extras {
  return { placed: last?.cause === 'move' ? preview(last.before, last.move as number) : undefined };
}
