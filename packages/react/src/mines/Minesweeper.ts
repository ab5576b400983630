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

/** The strings of {@link Minesweeper}. Give any of them in `labels` to replace ours. @interface */
export type MinesLabels = Labels<AllLabels<LabelSet & DailyLabelSet>>;
/** What {@link Minesweeper} takes, beside the attributes of a `div`. @interface */
export type MinesweeperProps = UseMinesweeperProps &
  CodeProps &
  DailyProps &
  ChromeProps<LabelSet & DailyLabelSet, ViewProps, (typeof PARTS)[number]>;

/**
 * Minesweeper as a complete game, with boards that need no guess, hints, exact chances and a review
 * of each move. A board on screen has 40,000 cells at most.
 *
 * Each entry of `colors` is the colour of the number with that index. Beside the parts that every
 * game has, `hide` takes the figures `'mines'`, `'time'` and `'threeBV'`, the buttons `'hint'`,
 * `'flagMode'`, `'chances'`, `'review'` and `'settings'`, and `'goal'`. Without `'review'` there is
 * no verdict on a loss either.
 *
 * A flag goes on as the mouse button goes down, and a cell is revealed where the button comes up.
 * Flag mode ends with its game. F2 starts a new game while the focus is anywhere inside this one.
 *
 * Review puts a slider in the toolbar's place, with a dot for each guess. Each step outlines its
 * move, fills the safe cells and gives a verdict, and a guess also shows every chance. Flags are
 * skipped. Left and Right go by moves, Page Up and Page Down go by guesses, Home and End go to the
 * ends, and Escape returns to the game. Reviewing changes neither the result nor the help mark.
 *
 * @example
 * ```tsx
 * import { Minesweeper } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function Expert() {
 *   return <Minesweeper level="expert" noGuess onWin={(_, result) => console.log(result.playedMs)} />;
 * }
 * ```
 */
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
