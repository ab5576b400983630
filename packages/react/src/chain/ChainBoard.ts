import { status, type ChainGame } from '@lights/core/chain';
import { defineBoard } from '../game/defineBoard';
import type { BareBoardProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import { Grid, type GridOwnProps } from './Grid';
import { chainLabels, type ChainLabelSet } from './labels';

/** What {@link ChainBoard} takes, beside the attributes of a `div`. @interface */
export type ChainBoardProps = BareBoardProps<ChainGame, number, ChainLabelSet, GridOwnProps>;

/** Big Chain's board alone. Without `onSelect`, it keeps the selection itself. */
export const ChainBoard: Rooted<ChainBoardProps> = defineBoard<
  ChainGame,
  number,
  ChainLabelSet,
  GridOwnProps
>({
  rules: { kind: 'chain', status },
  labels: chainLabels,
  Grid,
  boardProps: ['selected', 'onSelect', 'hint', 'renderCell'],
});
