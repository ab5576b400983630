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
  /** What the move that was just played did. With it, `TilesBoard` fades a cleared line out. */
  readonly placed?: Placement | undefined;
}

/**
 * What {@link useNumberTiles} returns: all that every hook does, and what the last move did.
 * @interface
 */
export type TilesController = Common & Extras;

function useExtras({ last }: Common): Extras {
  return { placed: last?.cause === 'move' ? preview(last.before, last.move as number) : undefined };
}

/**
 * What {@link useNumberTiles} takes: the game's options, and the props that every hook has.
 * @interface
 */
export type UseNumberTilesProps = TilesOptions & GameProps<TilesGame, number, TilesOptions>;

export const tilesHook: HookDefinition<TilesGame, number, TilesOptions, TilesHint, Extras> = {
  rules,
  findHint,
  useExtras,
};

/**
 * Holds a game of number tiles and draws nothing. It gives the state, its history and hints, which
 * it finds in a worker.
 *
 * @example
 * ```tsx
 * import { TilesBoard, useNumberTiles } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function WithHint() {
 *   const { game, play, hint, requestHint } = useNumberTiles({ seed: 'monday' });
 *   return (
 *     <>
 *       <TilesBoard game={game} onPlay={play} hint={hint?.move} />
 *       <button onClick={requestHint}>Where does the {game.queue[0]} go?</button>
 *     </>
 *   );
 * }
 * ```
 */
export const useNumberTiles: (props?: UseNumberTilesProps) => TilesController =
  defineHook(tilesHook);
