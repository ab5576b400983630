import { rules, type TilesGame, type TilesOptions } from '@lights/core/tiles';
import { defineGame, type Rooted } from '../game/defineGame';
import type { AllLabels, BareBoardProps, ChromeProps } from '../game/definition';
import type { GameProps } from '../game/types';
import type { Labels } from '../labels/phrase';
import { Grid, type GridOwnProps } from './Grid';
import { tilesLabels, type TilesLabelSet } from './labels';
import { findHint } from './solver';
import { useExtras, type TilesController } from './useExtras';
import { useView, type ViewProps } from './useView';

type Part = 'score' | 'queue' | 'allowed' | 'hint' | 'goal';

export type { TilesController };
/** The strings of {@link NumberTiles} that `labels` replaces. @interface */
export type TilesLabels = Labels<AllLabels<TilesLabelSet>>;
/** What {@link useNumberTiles} takes. @interface */
export type UseNumberTilesProps = TilesOptions & GameProps<TilesGame, number, TilesOptions>;
/** What {@link TilesBoard} takes, beside the attributes of a `div`. @interface */
export type TilesBoardProps = BareBoardProps<TilesGame, number, TilesLabelSet, GridOwnProps>;
/** What {@link NumberTiles} takes, beside the attributes of a `div`. @interface */
export type NumberTilesProps = UseNumberTilesProps & ChromeProps<TilesLabelSet, ViewProps, Part>;

const tiles = defineGame({
  rules,
  labels: tilesLabels,
  findHint,
  useExtras,
  Grid,
  size: ({ size }) => ({ rows: size, cols: size }),
  boardProps: ['hint', 'placed', 'renderCell'],
  useView,
  viewProps: ['renderCell'],
});

/** Number tiles with no interface: state, history and hints. */
export const useNumberTiles: (props?: UseNumberTilesProps) => TilesController = tiles.useGame;

/** The board of number tiles alone, to build an interface of your own round. */
export const TilesBoard: Rooted<TilesBoardProps> = tiles.Board;

/** Number tiles as a complete game. Its default theme is `slate`. */
export const NumberTiles: Rooted<NumberTilesProps> = tiles.Game;
