import { gridOf } from '../board/gridOf';
import { mergeProps } from '../board/mergeProps';
import { useGetters, type BoardGetters, type ElementProps } from '../board/useGetters';
import { useWords, type LanguageProps } from '../labels/useLabels';
import { toggleLabels, type ToggleLabelSet } from './labels';
import type { Side } from './moves';
import { arrowProps } from './names';
import { marksOf, newsOf } from './news';
import { useToggleGrid, type BehaviourProps, type SwitchProps } from './useToggleGrid';
import type { ToggleController } from './useTogglePuzzle';

/** What {@link useToggleBoard} takes beside the puzzle. @interface */
export type UseToggleBoardOptions = LanguageProps<ToggleLabelSet> &
  Pick<BehaviourProps, 'face' | 'numbered' | 'preview' | 'goalShown'>;

/** What {@link useToggleBoard} returns. */
export interface ToggleBoardGetters extends BoardGetters {
  /** For the `button` of each of the puzzle's `buttons`. Of n `reversible` ones, n + i is i backwards. */
  readonly getSwitchProps: <Given extends SwitchProps>(
    move: number,
    props?: Given,
  ) => SwitchProps & Given;
  /** For each of two elements inside a cell whose press is `reversible`. A tap on one presses that way. */
  readonly getArrowProps: <Given extends ElementProps>(
    cell: number,
    side: Side,
    props?: Given,
  ) => ElementProps & Given;
}

/** The toggle puzzle's keyboard, focus, names and announcements, for markup of your own. */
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
