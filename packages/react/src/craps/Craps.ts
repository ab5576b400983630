import { decodersAtHand } from '#host';
import { partOf } from '../base/part';
import { defineView } from '../game/defineView';
import type { ChromeProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import type { CodeProps } from '../game/types';
import type { AllLabels } from '../labels/common';
import type { Labels } from '../labels/phrase';
import { drawnSize, Grid } from './Grid';
import { crapsLabels, type CrapsLabelSet } from './labels';
import type { TableLabelSet } from './table/tableLabels';
import type { GridOwnProps } from './types';
import { crapsHook, type UseCrapsProps } from './useCraps';
import { useView } from './useView';

const PARTS = ['point', 'chips', 'onTable', 'chance', 'chart'] as const;

/** The strings of {@link Craps}. Give any of them in `labels` to replace ours. @interface */
export type CrapsLabels = Labels<AllLabels<CrapsLabelSet & TableLabelSet>>;
/** What {@link Craps} takes, beside the attributes of a `div`. @interface */
export type CrapsProps = UseCrapsProps &
  CodeProps &
  ChromeProps<CrapsLabelSet & TableLabelSet, GridOwnProps, (typeof PARTS)[number]>;

/**
 * Craps as a complete game. With `chips` it draws a table to bet on, and without them the player
 * only throws. `colors`, `images` and `renderCell` dress the dice, as in {@link Dice}. Beside the
 * parts that every game has, `hide` takes the figures `'point'`, `'chips'` and `'onTable'`, and the
 * `'chance'` and the `'chart'` below the table.
 *
 * `onEnd` fires for each throw that decides a round, and `onWin` for each that the shooter wins,
 * whatever was bet. Messages and chances are the bettor's, so a player on don't pass reads that a 7
 * is needed. The root's `data-luck` is `won`, `lost` or `returned`, by what the last throw made in
 * all.
 *
 * Clear and Repeat play one move for each bet, so `onMove` hears of each, and Undo takes them back
 * one at a time. To undo a bet does not count as help. A player with no chips in hand or on the
 * table is offered Start afresh, which deals a new game, with 100 chips if the table opened with
 * none. `hide={['newGame']}` leaves that out.
 *
 * @example
 * ```tsx
 * import { Craps } from '@lights/react';
 * import { lastThrow } from '@lights/react/core/craps';
 * import '@lights/react/styles.css';
 *
 * export function HighRoller() {
 *   return <Craps chips={1000} chipStep={25} onMove={(_, game) => console.log(lastThrow(game).net)} />;
 * }
 * ```
 */
export const Craps: Rooted<CrapsProps> = defineView({
  ...crapsHook,
  labels: crapsLabels,
  Grid,
  size: drawnSize,
  useView,
  viewProps: ['chipStep', 'images', 'renderCell'],
  parts: PARTS,
  noDaily: true,
  decoder: partOf(() => import('./decoder'), decodersAtHand?.craps),
}).Game;
