import { gridOf } from '../board/gridOf';
import { useGetters, type BoardGetters } from '../board/useGetters';
import { useWords, type LanguageProps } from '../labels/useLabels';
import { minesLabels, type MinesLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import { useMinesGrid, type MarkProps } from './useMinesGrid';
import type { MinesController } from './useMinesweeper';

/** What {@link useMinesBoard} takes beside the game. @interface */
export type UseMinesBoardOptions = LanguageProps<MinesLabelSet> & Pick<MarkProps, 'flagMode'>;

/** Minesweeper's gestures, keyboard, focus, names and announcements, for markup of your own. */
export function useMinesBoard(
  game: MinesController,
  options: UseMinesBoardOptions = {},
): BoardGetters {
  const labels = useWords(minesLabels, 'mines', options);
  const spec = useMinesGrid({ ...options, ...gridOf(game), ...marksOf(game), labels });
  return useGetters(game, labels, spec, newsOf(game, labels));
}
