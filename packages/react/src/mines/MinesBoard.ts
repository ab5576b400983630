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

/**
 * Minesweeper's board alone, without figures or a toolbar. Its `game` may be only a view, such as a
 * pasted position. Without `onPlay` it is read-only. `MinesBoard` and `MinesweeperBoard` are two
 * names for this one component.
 *
 * @example
 * ```tsx
 * import { MinesBoard, useMinesweeper } from '@lights/react';
 * import '@lights/react/styles.css';
 *
 * export function Bare() {
 *   const { game, play, hint } = useMinesweeper({ level: 'beginner' });
 *   return <MinesBoard game={game} onPlay={play} hint={hint} />;
 * }
 * ```
 */
export const MinesBoard = defineBoard({
  rules: { kind: 'mines', status },
  labels: minesLabels,
  Grid,
  boardProps: ['flagMode', 'hint', 'chances', 'renderCell'],
}) as Rooted<MinesBoardProps>;
