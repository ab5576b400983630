import { status, type Puzzle } from '@lights/core';
import { defineBoard } from '../game/defineBoard';
import type { BareBoardProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import { Grid, type GridOwnProps } from './Grid';
import { toggleLabels, type ToggleLabelSet } from './labels';
import { drawnSize } from './layout';

/** What {@link ToggleBoard} takes, beside the attributes of a `div`. @interface */
export type ToggleBoardProps = BareBoardProps<Puzzle, number, ToggleLabelSet, GridOwnProps>;

/** The toggle puzzle's board alone, to build an interface of your own round. */
export const ToggleBoard: Rooted<ToggleBoardProps> = defineBoard<
  Puzzle,
  number,
  ToggleLabelSet,
  GridOwnProps
>({
  rules: { kind: 'toggle', status },
  labels: toggleLabels,
  Grid,
  size: drawnSize,
  boardProps: [
    'hint',
    'solution',
    'marks',
    'preview',
    'face',
    'numbered',
    'renderCell',
    'goalShown',
    'onRefuse',
  ],
});
