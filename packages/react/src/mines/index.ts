import {
  rules,
  type MinesGame,
  type MinesMove,
  type MinesOptions,
  type MinesView,
} from '@lights/core/mines';
import { defineGame, type Rooted } from '../game/defineGame';
import type { AllLabels, BareBoardProps, ChromeProps } from '../game/definition';
import type { GameProps } from '../game/types';
import type { Labels } from '../labels/phrase';
import { Grid, type GridOwnProps } from './Grid';
import { minesLabels, type MinesLabelSet } from './labels';
import type { reviewLabels } from './review/reviewLabels';
import { findHint, playSlowly } from './solver';
import { useExtras, type MinesController } from './useExtras';
import { useView, type ViewProps } from './useView';

type Part =
  'mines' | 'time' | 'threeBV' | 'flagMode' | 'hint' | 'chances' | 'review' | 'settings' | 'goal';

type AllMinesLabels = MinesLabelSet & typeof reviewLabels;

export type { MinesController };
/** The strings of {@link Minesweeper} that `labels` replaces. @interface */
export type MinesLabels = Labels<AllLabels<AllMinesLabels>>;
/** What {@link useMinesweeper} takes. @interface */
export type UseMinesweeperProps = MinesOptions & GameProps<MinesGame, MinesMove, MinesOptions>;
/** What {@link MinesBoard} takes, beside the attributes of a `div`. @interface */
export type MinesBoardProps = BareBoardProps<
  MinesGame | MinesView,
  MinesMove,
  MinesLabelSet,
  Omit<GridOwnProps, 'busy' | 'reviewed'>
>;
/** What {@link Minesweeper} takes, beside the attributes of a `div`. @interface */
export type MinesweeperProps = UseMinesweeperProps & ChromeProps<AllMinesLabels, ViewProps, Part>;

const mines = defineGame({
  rules,
  labels: minesLabels,
  findHint,
  playSlowly,
  useExtras,
  Grid,
  boardProps: ['flagMode', 'hint', 'chances', 'renderCell'],
  useView,
  viewProps: ['renderCell'],
});

/** Minesweeper with no interface: state, history, the counter, hints and chances. */
export const useMinesweeper: (props?: UseMinesweeperProps) => MinesController = mines.useGame;

/** Minesweeper's board alone, for a game or a mere view of one, such as a pasted position. */
export const MinesBoard = mines.Board as Rooted<MinesBoardProps>;

/** Minesweeper as a complete game, with no-guess boards, hints and exact chances. */
export const Minesweeper: Rooted<MinesweeperProps> = mines.Game;
