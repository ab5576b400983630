import { hint, rules, type CrapsGame, type CrapsMove, type CrapsOptions } from '@lights/core/craps';
import { defineGame, type Rooted } from '../game/defineGame';
import type { AllLabels, BareBoardProps, ChromeProps } from '../game/definition';
import type { GameProps } from '../game/types';
import type { Labels } from '../labels/phrase';
import { Grid } from './Grid';
import { crapsLabels, type CrapsLabelSet } from './labels';
import type { TableLabelSet } from './table/tableLabels';
import type { GridOwnProps } from './types';
import { useExtras, type CrapsController } from './useExtras';
import { useView } from './useView';

type Part = 'point' | 'chips' | 'onTable' | 'chance' | 'chart';
type LabelSet = CrapsLabelSet & TableLabelSet;

export type { CrapsController };
/** The strings of {@link Craps} that `labels` replaces. @interface */
export type CrapsLabels = Labels<AllLabels<LabelSet>>;
/** What {@link useCraps} takes. @interface */
export type UseCrapsProps = CrapsOptions & GameProps<CrapsGame, CrapsMove, CrapsOptions>;
/** What {@link CrapsBoard} takes, beside the attributes of a `div`. @interface */
export type CrapsBoardProps = BareBoardProps<CrapsGame, CrapsMove, LabelSet, GridOwnProps>;
/** What {@link Craps} takes, beside the attributes of a `div`. @interface */
export type CrapsProps = UseCrapsProps & ChromeProps<LabelSet, GridOwnProps, Part>;

const craps = defineGame({
  rules,
  labels: crapsLabels,
  findHint: hint,
  // The shape that suits a table, for a page that works out a width from a height.
  size: ({ chips }: CrapsGame) => (chips === null ? undefined : { rows: 5, cols: 8 }),
  useExtras,
  Grid,
  boardProps: ['chipStep', 'images', 'renderCell'],
  useView,
  viewProps: ['chipStep', 'images', 'renderCell'],
});

/** Craps with no interface: the round, the bets, the chance and the history. */
export const useCraps: (props?: UseCrapsProps) => CrapsController = craps.useGame;

/** The dice and the bets alone, to build an interface of your own round. */
export const CrapsBoard: Rooted<CrapsBoardProps> = craps.Board;

/** Craps as a complete game, with play chips if `chips` gives some. */
export const Craps: Rooted<CrapsProps> = craps.Game;
