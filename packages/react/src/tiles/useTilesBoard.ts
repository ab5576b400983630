import { gridOf } from '../board/gridOf';
import { useGetters, type BoardGetters } from '../board/useGetters';
import { useWords, type LanguageProps } from '../labels/useLabels';
import { tilesLabels, type TilesLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import { useTilesGrid } from './useTilesGrid';
import type { TilesController } from './useNumberTiles';

/** What {@link useTilesBoard} takes beside the game. @interface */
export type UseTilesBoardOptions = LanguageProps<TilesLabelSet>;

/** The number tiles' keyboard, focus, names and announcements, for markup of your own. */
export function useTilesBoard(
  game: TilesController,
  options: UseTilesBoardOptions = {},
): BoardGetters {
  const labels = useWords(tilesLabels, 'tiles', options);
  const spec = useTilesGrid({ ...options, ...gridOf(game), ...marksOf(game), labels });
  return useGetters(game, labels, spec, newsOf(game, labels));
}
