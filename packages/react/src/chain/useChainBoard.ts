import { gridOf } from '../board/gridOf';
import { useGetters, type BoardGetters } from '../board/useGetters';
import { useWords, type LanguageProps } from '../labels/useLabels';
import { chainLabels, type ChainLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import { useChainGrid } from './useChainGrid';
import type { ChainController } from './useBigChain';

/** What {@link useChainBoard} takes beside the game. @interface */
export type UseChainBoardOptions = LanguageProps<ChainLabelSet>;

/**
 * Gives Big Chain's selection, keyboard, focus, names and announcements as props for markup of your
 * own. It takes what {@link useBigChain} returns. The cells of the selected chain have
 * `aria-selected`.
 *
 * @example
 * ```tsx
 * import { useBigChain, useChainBoard } from '@lights/react';
 *
 * const CELL = { width: 32, height: 32, border: '1px solid', userSelect: 'none' } as const;
 * const SHAPES = ['', '●', '■', '◆', '▲'];
 *
 * export function OwnChain() {
 *   const chain = useBigChain({ rows: 6, cols: 6, seed: 'monday' });
 *   const board = useChainBoard(chain);
 *   return (
 *     <>
 *       <div {...board.getGridProps()}>
 *         {board.rows.map((cells, row) => (
 *           <div key={row} {...board.getRowProps(row, { style: { display: 'flex' } })}>
 *             {cells.map((cell) => (
 *               <div key={cell} {...board.getCellProps(cell, { style: CELL })}>
 *                 {SHAPES[chain.game.cells[cell]]}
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
export function useChainBoard(
  game: ChainController,
  options: UseChainBoardOptions = {},
): BoardGetters {
  const labels = useWords(chainLabels, 'chain', options);
  const spec = useChainGrid({ ...options, ...gridOf(game), ...marksOf(game), labels });
  return useGetters(game, labels, spec, newsOf(game, labels));
}
