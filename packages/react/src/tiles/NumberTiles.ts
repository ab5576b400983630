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

/** The strings of {@link NumberTiles}. Give any of them in `labels` to replace ours. @interface */
export type TilesLabels = Labels<AllLabels<TilesLabelSet & DailyLabelSet>>;
/** What {@link NumberTiles} takes, beside the attributes of a `div`. @interface */
export type NumberTilesProps = UseNumberTilesProps &
  CodeProps &
  DailyProps &
  ChromeProps<TilesLabelSet & DailyLabelSet, ViewProps, (typeof PARTS)[number]>;

/**
 * Number tiles as a complete game, with the queue, the score and hints. Its theme is `slate`,
 * unless the game or an ancestor names another.
 *
 * `colors` and `images` go by a cell's `data-state`, which is 0 for empty, 1 for green and 2 for
 * red. Beside the parts that every game has, `hide` takes `'queue'`, `'score'`, `'hint'`, `'goal'`
 * and `'allowed'`, which is the range of the numbers that can be drawn.
 *
 * @example
 * ```tsx
 * import { NumberTiles } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function Small() {
 *   return <NumberTiles size={4} onEnd={(game) => console.log(game.score)} />;
 * }
 * ```
 */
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
