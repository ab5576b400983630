import { status, type MinesGame, type MinesMove, type MinesView } from '@lights/core/mines';
import { defineBoard } from '../game/defineBoard';
import type { BareBoardProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import { Grid, type GridOwnProps } from './Grid';
import { minesLabels, type MinesLabelSet } from './labels';

/** What {@link MinesBoard} takes, beside the attributes of a `div`. @interface */
export type MinesBoardProps = BareBoardProps<
  MinesGame | MinesView,
  MinesMove,
  MinesLabelSet,
  Omit<GridOwnProps, 'busy' | 'dealing' | 'reviewed'>
>;

/** Minesweeper's board alone, for a game or a mere view of one, such as a pasted position. */
export const MinesBoard = defineBoard({
  rules: { kind: 'mines', status },
  labels: minesLabels,
  Grid,
  boardProps: ['flagMode', 'hint', 'chances', 'renderCell'],
}) as Rooted<MinesBoardProps>;
