import { gridOf } from '../board/gridOf';
import { useGetters, type BoardGetters } from '../board/useGetters';
import { useWords, type LanguageProps } from '../labels/useLabels';
import { minesLabels, type MinesLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import { useMinesGrid, type MarkProps } from './useMinesGrid';
import type { MinesController } from './useMinesweeper';

/** What {@link useMinesBoard} takes beside the game. @interface */
export type UseMinesBoardOptions = LanguageProps<MinesLabelSet> & Pick<MarkProps, 'flagMode'>;

/**
 * Gives Minesweeper's gestures, keyboard, focus, names and announcements as props for markup of
 * your own. It takes what {@link useMinesweeper} returns. Give the cells `user-select: none`, so
 * that a long press selects no text.
 *
 * @example
 * ```tsx
 * import { useMinesBoard, useMinesweeper } from '@lights/react';
 * import { EXPLODED, FLAGGED, HIDDEN } from '@lights/react/core/mines';
 *
 * const CELL = { width: 32, height: 32, border: '1px solid', userSelect: 'none' } as const;
 * const SIGNS = new Map([[HIDDEN, ''], [FLAGGED, 'F'], [EXPLODED, '*']]);
 *
 * export function OwnMines() {
 *   const mines = useMinesweeper({ level: 'beginner' });
 *   const board = useMinesBoard(mines);
 *   return (
 *     <>
 *       <div {...board.getGridProps()}>
 *         {board.rows.map((cells, row) => (
 *           <div key={row} {...board.getRowProps(row, { style: { display: 'flex' } })}>
 *             {cells.map((cell) => (
 *               <div key={cell} {...board.getCellProps(cell, { style: CELL })}>
 *                 {SIGNS.get(mines.game.cells[cell]) ?? mines.game.cells[cell]}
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
export function useMinesBoard(
  game: MinesController,
  options: UseMinesBoardOptions = {},
): BoardGetters {
  const labels = useWords(minesLabels, 'mines', options);
  const spec = useMinesGrid({ ...options, ...gridOf(game), ...marksOf(game), labels });
  return useGetters(game, labels, spec, newsOf(game, labels));
}
