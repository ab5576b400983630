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

/** The strings of {@link Craps} that `labels` replaces. @interface */
export type CrapsLabels = Labels<AllLabels<CrapsLabelSet & TableLabelSet>>;
/** What {@link Craps} takes, beside the attributes of a `div`. @interface */
export type CrapsProps = UseCrapsProps &
  CodeProps &
  ChromeProps<CrapsLabelSet & TableLabelSet, GridOwnProps, (typeof PARTS)[number]>;

/** Craps as a complete game, with play chips if `chips` gives some. */
export const Craps: Rooted<CrapsProps> = defineView({
  ...crapsHook,
  labels: crapsLabels,
  Grid,
  size: drawnSize,
  useView,
  viewProps: ['chipStep', 'images', 'renderCell'],
  parts: PARTS,
  decoder: partOf(() => import('./decoder'), decodersAtHand?.craps),
}).Game;
