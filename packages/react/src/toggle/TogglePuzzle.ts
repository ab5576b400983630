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
import { toggleLabels, type ToggleLabelSet } from './labels';
import { drawnSize } from './layout';
import { staging, useSceneView } from './useSceneView';
import { toggleHook, type UseTogglePuzzleProps } from './useTogglePuzzle';
import type { ViewProps } from './useView';

const PARTS = [
  'moves',
  'par',
  'hint',
  'solution',
  'appearance',
  'goal',
  'remarks',
  'preview',
] as const;

/** The strings of {@link TogglePuzzle} that `labels` replaces. @interface */
export type ToggleLabels = Labels<AllLabels<ToggleLabelSet & DailyLabelSet>>;
/** What {@link TogglePuzzle} takes, beside the attributes of a `div`. @interface */
export type TogglePuzzleProps = UseTogglePuzzleProps &
  CodeProps &
  DailyProps &
  ChromeProps<ToggleLabelSet & DailyLabelSet, ViewProps, (typeof PARTS)[number]>;

/** Lights Out and all its variants, as a complete game. */
export const TogglePuzzle: Rooted<TogglePuzzleProps> = defineView({
  ...toggleHook,
  labels: toggleLabels,
  Grid,
  size: drawnSize,
  useView: useSceneView,
  viewParts: ({ scene }) => (scene ? [staging] : []),
  viewProps: ['remarks', 'face', 'numbered', 'renderCell', 'onLookChange', 'scene'],
  parts: PARTS,
  helpParts: ['solution', 'remarks'],
  decoder: partOf(() => import('./decoder'), decodersAtHand?.toggle),
}).Game;
