import { decodersAtHand } from '#host';
import { partOf } from '../base/part';
import { defineView } from '../game/defineView';
import type { ChromeProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import type { CodeProps } from '../game/types';
import type { AllLabels } from '../labels/common';
import type { Labels } from '../labels/phrase';
import { Grid, type FaceProps } from './Grid';
import { diceLabels, type DiceLabelSet } from './labels';
import { diceHook, type UseDiceProps } from './useDice';
import { useView } from './useView';

/** The strings of {@link Dice} that `labels` replaces. @interface */
export type DiceLabels = Labels<AllLabels<DiceLabelSet>>;
/** What {@link Dice} takes, beside the attributes of a `div`. @interface */
export type DiceProps = UseDiceProps & CodeProps & ChromeProps<DiceLabelSet, FaceProps, never>;

/** Dice to throw, and their total. */
export const Dice: Rooted<DiceProps> = defineView({
  ...diceHook,
  labels: diceLabels,
  Grid,
  useView,
  viewProps: ['images', 'renderCell'],
  parts: [],
  decoder: partOf(() => import('./decoder'), decodersAtHand?.dice),
}).Game;
