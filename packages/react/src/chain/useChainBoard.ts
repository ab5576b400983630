import { gridOf } from '../board/gridOf';
import { useGetters, type BoardGetters } from '../board/useGetters';
import { useWords, type LanguageProps } from '../labels/useLabels';
import { chainLabels, type ChainLabelSet } from './labels';
import { marksOf, newsOf } from './news';
import { useChainGrid } from './useChainGrid';
import type { ChainController } from './useBigChain';

/** What {@link useChainBoard} takes beside the game. @interface */
export type UseChainBoardOptions = LanguageProps<ChainLabelSet>;

/** Big Chain's selection, keyboard, focus, names and announcements, for markup of your own. */
export function useChainBoard(
  game: ChainController,
  options: UseChainBoardOptions = {},
): BoardGetters {
  const labels = useWords(chainLabels, 'chain', options);
  const spec = useChainGrid({ ...options, ...gridOf(game), ...marksOf(game), labels });
  return useGetters(game, labels, spec, newsOf(game, labels));
}
