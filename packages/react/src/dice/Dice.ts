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

/** The strings of {@link Dice}. Give any of them in `labels` to replace ours. @interface */
export type DiceLabels = Labels<AllLabels<DiceLabelSet>>;
/** What {@link Dice} takes, beside the attributes of a `div`. @interface */
export type DiceProps = UseDiceProps & CodeProps & ChromeProps<DiceLabelSet, FaceProps, never>;

/**
 * Dice to throw, with their total and a toolbar. Dice with up to 6 sides show pips, and others show
 * numbers. Without a `seed`, the throws after Restart differ from those before it. A game of dice
 * never ends, so listen with `onMove`: `onWin` and `onEnd` are never called.
 *
 * `colors` and `images` begin at face 1. So each die has `data-face`, and a `data-state` that is
 * one lower, beside its index in `data-cell`. `hide={['toolbar']}` leaves the toolbar out, and
 * `hide={['status']}` leaves the total to screen readers.
 *
 * @example
 * ```tsx
 * import { Dice } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function D20() {
 *   return <Dice count={1} sides={20} onMove={(_, game) => console.log(game.faces[0])} />;
 * }
 * ```
 */
export const Dice: Rooted<DiceProps> = defineView({
  ...diceHook,
  labels: diceLabels,
  Grid,
  useView,
  viewProps: ['images', 'renderCell'],
  parts: [],
  noDaily: true,
  decoder: partOf(() => import('./decoder'), decodersAtHand?.dice),
}).Game;
