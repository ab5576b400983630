import { decodersAtHand } from '#host';
import { partOf } from '../base/part';
import type { DailyLabelSet } from '../daily/labels';
import type { DailyProps } from '../daily/types';
import { defineView } from '../game/defineView';
import type { ChromeProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import type { CodeProps } from '../game/types';
import type { AllLabels } from '../labels/common';
import type { Labels } from '../labels/phrase';
import { drawnSize, Grid } from './Grid';
import { tilesLabels, type TilesLabelSet } from './labels';
import { tilesHook, type UseNumberTilesProps } from './useNumberTiles';
import { useView, type ViewProps } from './useView';

const PARTS = ['score', 'queue', 'allowed', 'hint', 'goal'] as const;

/** The strings of {@link NumberTiles} that `labels` replaces. @interface */
export type TilesLabels = Labels<AllLabels<TilesLabelSet & DailyLabelSet>>;
/** What {@link NumberTiles} takes, beside the attributes of a `div`. @interface */
export type NumberTilesProps = UseNumberTilesProps &
  CodeProps &
  DailyProps &
  ChromeProps<TilesLabelSet & DailyLabelSet, ViewProps, (typeof PARTS)[number]>;

/** Number tiles as a complete game. Its default theme is `slate`. */
export const NumberTiles: Rooted<NumberTilesProps> = defineView({
  ...tilesHook,
  labels: tilesLabels,
  Grid,
  size: drawnSize,
  useView,
  viewProps: ['renderCell'],
  parts: PARTS,
  decoder: partOf(() => import('./decoder'), decodersAtHand?.tiles),
}).Game;
