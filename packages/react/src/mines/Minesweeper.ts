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
import { Grid } from './Grid';
import { minesLabels, type MinesLabelSet } from './labels';
import type { reviewLabels } from './review/reviewLabels';
import { minesHook, type UseMinesweeperProps } from './useMinesweeper';
import { useView, type ViewProps } from './useView';

type LabelSet = MinesLabelSet & typeof reviewLabels;

const PARTS = [
  'mines',
  'time',
  'threeBV',
  'flagMode',
  'hint',
  'chances',
  'review',
  'settings',
  'goal',
] as const;

/** The strings of {@link Minesweeper} that `labels` replaces. @interface */
export type MinesLabels = Labels<AllLabels<LabelSet & DailyLabelSet>>;
/** What {@link Minesweeper} takes, beside the attributes of a `div`. @interface */
export type MinesweeperProps = UseMinesweeperProps &
  CodeProps &
  DailyProps &
  ChromeProps<LabelSet & DailyLabelSet, ViewProps, (typeof PARTS)[number]>;

/** Minesweeper as a complete game, with no-guess boards, hints and exact chances. */
export const Minesweeper: Rooted<MinesweeperProps> = defineView({
  ...minesHook,
  labels: minesLabels,
  Grid,
  useView,
  viewProps: ['renderCell'],
  parts: PARTS,
  helpParts: ['chances'],
  decoder: partOf(() => import('./decoder'), decodersAtHand?.mines),
}).Game;
