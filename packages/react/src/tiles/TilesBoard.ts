import { status, type TilesGame } from '@lights/core/tiles';
import { defineBoard } from '../game/defineBoard';
import type { BareBoardProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import { drawnSize, Grid, type GridOwnProps } from './Grid';
import { tilesLabels, type TilesLabelSet } from './labels';

/** What {@link TilesBoard} takes, beside the attributes of a `div`. @interface */
export type TilesBoardProps = BareBoardProps<TilesGame, number, TilesLabelSet, GridOwnProps>;

/**
 * The board of number tiles alone, without the queue, the score or a toolbar. Without `onPlay` it
 * is read-only.
 *
 * @example
 * ```tsx
 * import { TilesBoard, useNumberTiles } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function Bare() {
 *   const { game, play, placed } = useNumberTiles({ seed: 'monday' });
 *   return (
 *     <>
 *       <p>Next: {game.queue.join(', ')}</p>
 *       <TilesBoard game={game} onPlay={play} placed={placed} />
 *     </>
 *   );
 * }
 * ```
 */
export const TilesBoard: Rooted<TilesBoardProps> = defineBoard<
  TilesGame,
  number,
  TilesLabelSet,
  GridOwnProps
>({
  rules: { kind: 'tiles', status },
  labels: tilesLabels,
  Grid,
  size: drawnSize,
  boardProps: ['hint', 'placed', 'renderCell'],
});
