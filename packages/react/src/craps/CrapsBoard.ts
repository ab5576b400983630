import { status, type CrapsGame, type CrapsMove } from '@lights/core/craps';
import { defineBoard } from '../game/defineBoard';
import type { BareBoardProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import { drawnSize, Grid } from './Grid';
import { crapsLabels, type CrapsLabelSet } from './labels';
import type { TableLabelSet } from './table/tableLabels';
import type { GridOwnProps } from './types';

/** What {@link CrapsBoard} takes, beside the attributes of a `div`. @interface */
export type CrapsBoardProps = BareBoardProps<
  CrapsGame,
  CrapsMove,
  CrapsLabelSet & TableLabelSet,
  GridOwnProps
>;

/** The dice and the bets alone, to build an interface of your own round. */
export const CrapsBoard: Rooted<CrapsBoardProps> = defineBoard<
  CrapsGame,
  CrapsMove,
  CrapsLabelSet,
  GridOwnProps
>({
  rules: { kind: 'craps', status },
  labels: crapsLabels,
  Grid,
  size: drawnSize,
  boardProps: ['chipStep', 'images', 'renderCell'],
});
