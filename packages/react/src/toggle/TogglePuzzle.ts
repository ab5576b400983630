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

/** The strings of {@link TogglePuzzle}, any of which its `labels` prop replaces. @interface */
export type ToggleLabels = Labels<AllLabels<ToggleLabelSet & DailyLabelSet>>;
/** What {@link TogglePuzzle} takes, beside the attributes of a `div`. @interface */
export type TogglePuzzleProps = UseTogglePuzzleProps &
  CodeProps &
  DailyProps &
  ChromeProps<ToggleLabelSet & DailyLabelSet, ViewProps, (typeof PARTS)[number]>;

/**
 * Lights Out and all its variants as a complete game, with a count of moves, a par, hints, the
 * solution and remarks. A par that is not proven the fewest shows as `≤ 212`.
 *
 * Beside the parts of every game, `hide` takes `moves`, `par`, `hint`, `solution`, `appearance`
 * (the Colours button), `goal`, `remarks` and `preview`.
 *
 * Most pars of the presets are dealt at once, on a server too. A harder one is dealt in a worker,
 * from the same seed, and until it has come the board is blank and says "Dealing…". In both cases,
 * a first `par` that no board has is thrown from the render.
 *
 * `buttons` are drawn as switches under the board. On a board of up to 36 cells, each has a small
 * map of what it changes. Pointing at a switch, holding it or focusing it marks those cells, with
 * `+1` or `−1` where presses do not all go one state on. `hide={['preview']}` keeps all of this
 * secret.
 *
 * A goal that is a board shows as a mark in each lamp's corner, a dot on a dial's rim, or a ring on
 * a slider. A cell whose goal is `null` is smaller, and has no mark. In a ring or a free layout,
 * the arrow keys go through the cells in their order.
 *
 * A slider takes two `colors`: the first lies behind it, and the second is its knob's. For a
 * mechanism, the Solution button lists the next presses in the status line, and marks the first on
 * the board.
 *
 * @example
 * ```tsx
 * import { TogglePuzzle } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function Puzzle() {
 *   return <TogglePuzzle preset="classic" par={6} onWin={() => console.log('Solved')} />;
 * }
 * ```
 */
export const TogglePuzzle: Rooted<TogglePuzzleProps> = defineView({
  ...toggleHook,
  labels: toggleLabels,
  Grid,
  size: drawnSize,
  useView: useSceneView,
  viewParts: ({ scene }) => (scene ? [staging] : []),
  viewProps: [
    'remarks',
    'face',
    'numbered',
    'renderCell',
    'colors',
    'images',
    'onLookChange',
    'scene',
  ],
  parts: PARTS,
  helpParts: ['solution', 'remarks'],
  decoder: partOf(() => import('./decoder'), decodersAtHand?.toggle),
}).Game;
