import { gridOf } from '../board/gridOf';
import { useGetters, type BoardGetters } from '../board/useGetters';
import { useWords, type LanguageProps } from '../labels/useLabels';
import { tilesLabels, type TilesLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import { useTilesGrid } from './useTilesGrid';
import type { TilesController } from './useNumberTiles';

/** What {@link useTilesBoard} takes beside the game. @interface */
export type UseTilesBoardOptions = LanguageProps<TilesLabelSet>;

/**
 * Gives the keyboard, focus, names and announcements of number tiles as props for markup of your
 * own. It takes what {@link useNumberTiles} returns. A cell's `data-state` is 0 for empty, 1 for
 * green and 2 for red.
 *
 * @example
 * ```tsx
 * import { useNumberTiles, useTilesBoard } from '@lights/react';
 *
 * const CELL = { width: 32, height: 32, border: '1px solid', userSelect: 'none' } as const;
 *
 * export function OwnTiles() {
 *   const tiles = useNumberTiles({ seed: 'monday' });
 *   const board = useTilesBoard(tiles);
 *   return (
 *     <>
 *       <p>Next: {tiles.game.queue.join(', ')}</p>
 *       <div {...board.getGridProps()}>
 *         {board.rows.map((cells, row) => (
 *           <div key={row} {...board.getRowProps(row, { style: { display: 'flex' } })}>
 *             {cells.map((cell) => (
 *               <div key={cell} {...board.getCellProps(cell, { style: CELL })}>
 *                 {tiles.game.cells[cell] || ''}
 *               </div>
 *             ))}
 *           </div>
 *         ))}
 *       </div>
 *       <p {...board.getStatusProps()} />
 *     </>
 *   );
 * }
 * ```
 */
export function useTilesBoard(
  game: TilesController,
  options: UseTilesBoardOptions = {},
): BoardGetters {
  const labels = useWords(tilesLabels, 'tiles', options);
  const spec = useTilesGrid({ ...options, ...gridOf(game), ...marksOf(game), labels });
  return useGetters(game, labels, spec, newsOf(game, labels));
}
