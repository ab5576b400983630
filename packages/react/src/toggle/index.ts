import { rules, type Puzzle, type ToggleOptions } from '@lights/core';
import { defineGame, type Rooted } from '../game/defineGame';
import type { AllLabels, BareBoardProps, ChromeProps } from '../game/definition';
import type { GameProps } from '../game/types';
import type { Labels } from '../labels/phrase';
import { Grid, type GridOwnProps } from './Grid';
import { toggleLabels, type ToggleLabelSet } from './labels';
import { drawnSize } from './layout';
import { findHint } from './solutions';
import { dealSlowly } from './solver';
import { useExtras, type ToggleController } from './useExtras';
import { useView, type ViewProps } from './useView';

type Part = 'moves' | 'par' | 'hint' | 'solution' | 'appearance' | 'goal' | 'remarks' | 'preview';

export type { Face as ToggleFace } from './names';
export type { ToggleController };
/** The strings of {@link TogglePuzzle} that `labels` replaces. @interface */
export type ToggleLabels = Labels<AllLabels<ToggleLabelSet>>;
/** What {@link useTogglePuzzle} takes. @interface */
export type UseTogglePuzzleProps = ToggleOptions & GameProps<Puzzle, number, ToggleOptions>;
/** What {@link ToggleBoard} takes, beside the attributes of a `div`. @interface */
export type ToggleBoardProps = BareBoardProps<Puzzle, number, ToggleLabelSet, GridOwnProps>;
/** What {@link TogglePuzzle} takes, beside the attributes of a `div`. @interface */
export type TogglePuzzleProps = UseTogglePuzzleProps & ChromeProps<ToggleLabelSet, ViewProps, Part>;

const toggle = defineGame({
  rules,
  labels: toggleLabels,
  findHint,
  dealSlowly,
  useExtras,
  Grid,
  size: drawnSize,
  boardProps: ['hint', 'solution', 'marks', 'preview', 'face', 'numbered', 'renderCell'],
  useView,
  viewProps: ['remarks', 'face', 'numbered', 'renderCell', 'onLookChange'],
});

/** The toggle puzzle with no interface: state, history, par, hints and the solution. */
export const useTogglePuzzle: (props?: UseTogglePuzzleProps) => ToggleController = toggle.useGame;

/** The toggle puzzle's board alone, to build an interface of your own round. */
export const ToggleBoard: Rooted<ToggleBoardProps> = toggle.Board;

/** Lights Out and all its variants, as a complete game. */
export const TogglePuzzle: Rooted<TogglePuzzleProps> = toggle.Game;
