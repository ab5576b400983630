import { status, type DiceGame, type DiceMove } from '@lights/core/dice';
import { defineBoard } from '../game/defineBoard';
import type { BareBoardProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import { Grid, type FaceProps } from './Grid';
import { diceLabels, type DiceLabelSet } from './labels';

/** What {@link DiceBoard} takes, beside the attributes of a `div`. @interface */
export type DiceBoardProps = BareBoardProps<DiceGame, DiceMove, DiceLabelSet, FaceProps>;

/** The dice alone, to build an interface of your own round. */
export const DiceBoard: Rooted<DiceBoardProps> = defineBoard<
  DiceGame,
  DiceMove,
  DiceLabelSet,
  FaceProps
>({
  rules: { kind: 'dice', status },
  labels: diceLabels,
  Grid,
  boardProps: ['images', 'renderCell'],
});
