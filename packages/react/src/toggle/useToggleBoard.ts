import { gridOf } from '../board/gridOf';
import { mergeProps } from '../board/mergeProps';
import { useGetters, type BoardGetters } from '../board/useGetters';
import { useWords, type LanguageProps } from '../labels/useLabels';
import { toggleLabels, type ToggleLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import { useToggleGrid, type MarkProps, type SwitchProps } from './useToggleGrid';
import type { ToggleController } from './useTogglePuzzle';

/** What {@link useToggleBoard} takes beside the puzzle. @interface */
export type UseToggleBoardOptions = LanguageProps<ToggleLabelSet> &
  Pick<MarkProps, 'face' | 'numbered' | 'preview'>;

/** What {@link useToggleBoard} returns. */
export interface ToggleBoardGetters extends BoardGetters {
  /** For the `button` of each of the puzzle's `buttons`. */
  readonly getSwitchProps: <Given extends SwitchProps>(
    move: number,
    props?: Given,
  ) => SwitchProps & Given;
}

/** The toggle puzzle's keyboard, focus, names and announcements, for markup of your own. */
export function useToggleBoard(
  puzzle: ToggleController,
  options: UseToggleBoardOptions = {},
): ToggleBoardGetters {
  const labels = useWords(toggleLabels, 'toggle', options);
  const [spec, switchProps] = useToggleGrid({
    ...options,
    ...gridOf(puzzle),
    ...marksOf(puzzle),
    labels,
  });
  return {
    ...useGetters(puzzle, labels, spec, newsOf(puzzle, options, labels)),
    getSwitchProps: (move, props) => mergeProps(switchProps(move), props),
  };
}
