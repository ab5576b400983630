import { gridOf } from '../board/gridOf';
import { mergeProps } from '../board/mergeProps';
import { useGetters, type BoardGetters, type ElementProps } from '../board/useGetters';
import { useWords, type LanguageProps } from '../labels/useLabels';
import { toggleLabels, type ToggleLabelSet } from './labels';
import { arrowProps } from './names';
import { marksOf, newsOf } from './news';
import { useToggleGrid, type BehaviourProps, type SwitchProps } from './useToggleGrid';
import type { ToggleController } from './useTogglePuzzle';

/** What {@link useToggleBoard} takes beside the puzzle. @interface */
export type UseToggleBoardOptions = LanguageProps<ToggleLabelSet> &
  Pick<BehaviourProps, 'face' | 'numbered' | 'preview' | 'goalShown'>;

/** What {@link useToggleBoard} returns: the props to spread on each element of your markup. */
export interface ToggleBoardGetters extends BoardGetters {
  /**
   * Gives the props of the `button` for one of the puzzle's `buttons`. Of n `reversible` ones, move
   * n + i is switch i backwards.
   */
  readonly getSwitchProps: <Given extends SwitchProps>(
    move: number,
    props?: Given,
  ) => SwitchProps & Given;
  /**
   * Gives the props of one of two elements inside a cell whose press is `reversible`. A tap on it
   * presses the cell that way.
   */
  readonly getArrowProps: <Given extends ElementProps>(
    cell: number,
    side: 'left' | 'right',
    props?: Given,
  ) => ElementProps & Given;
}

/**
 * Gives markup of your own the toggle puzzle's keyboard, focus, names and announcements. It takes
 * what {@link useTogglePuzzle} returns, and sets no class and no style.
 *
 * @example
 * ```tsx
 * import { useToggleBoard, useTogglePuzzle } from '@lights/react';
 *
 * export function Lights() {
 *   const puzzle = useTogglePuzzle({ preset: 'classic' });
 *   const board = useToggleBoard(puzzle);
 *   return (
 *     <>
 *       <div {...board.getGridProps()}>
 *         {board.rows.map((cells, row) => (
 *           <div key={row} {...board.getRowProps(row)}>
 *             {cells.map((cell) => (
 *               <span key={cell} {...board.getCellProps(cell)}>
 *                 {puzzle.game.cells[cell] ? '●' : '○'}
 *               </span>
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
export function useToggleBoard(
  puzzle: ToggleController,
  options: UseToggleBoardOptions = {},
): ToggleBoardGetters {
  const labels = useWords(toggleLabels, 'toggle', options);
  const { spec, names, switchProps, refusal } = useToggleGrid({
    ...options,
    ...gridOf(puzzle),
    ...marksOf(puzzle),
    labels,
  });
  return {
    ...useGetters(puzzle, labels, spec, newsOf(puzzle, options, labels, refusal)),
    getSwitchProps: (move, props) => mergeProps(switchProps(move), props),
    getArrowProps: (cell, side, props) => mergeProps(arrowProps(names, cell, side), props),
  };
}
