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

/**
 * The dice of craps and, in a game with chips, the table with its rack. It has no figures, status
 * line or toolbar, and without `onPlay` it is read-only.
 *
 * Each box of the table has `data-bet`, and `data-number` if it has one. `--lights-felt` is the
 * colour of the felt: keep it dark, as the print is white.
 *
 * @example
 * ```tsx
 * import { CrapsBoard } from '@lights/react';
 * import { create, play } from '@lights/react/core/craps';
 * import '@lights/react/styles.css';
 * import { useState } from 'react';
 *
 * export function Bare() {
 *   const [game, setGame] = useState(() => create({ chips: 100 }));
 *   return <CrapsBoard game={game} onPlay={(move) => setGame(play(game, move))} />;
 * }
 * ```
 */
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
