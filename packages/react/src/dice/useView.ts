import type { DiceGame } from '@lights/core/dice';
import type { View, ViewContext } from '../game/definition';
import type { FaceProps } from './Grid';
import { sum, type DiceLabelSet } from './labels';

export function useView(
  { game }: { readonly game: DiceGame },
  { labels, props }: ViewContext<FaceProps, DiceLabelSet>,
): View<DiceGame, FaceProps> {
  const { faces, rolls } = game;
  return {
    message: rolls > 0 && labels.thrown(faces, sum(faces)),
    aside: labels.notThrown,
    cue: 'roll',
    noHelpMark: true,
    board: props,
  };
}
