import { status, type Puzzle } from '@lights/core';
import { defineBoard } from '../game/defineBoard';
import type { BareBoardProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import { Grid, type GridOwnProps } from './Grid';
import { toggleLabels, type ToggleLabelSet } from './labels';
import { drawnSize } from './layout';

/** What {@link ToggleBoard} takes, beside the attributes of a `div`. @interface */
export type ToggleBoardProps = BareBoardProps<Puzzle, number, ToggleLabelSet, GridOwnProps>;

/**
 * Draws a toggle puzzle's board and its switches, with no figures, status line or toolbar. It keeps
 * no state: it shows `game`, and calls `onPlay` with each move. Without `onPlay` it is read-only.
 *
 * @example
 * ```tsx
 * import { ToggleBoard } from '@lights/react';
 * import { create, play } from '@lights/react/core';
 * import '@lights/react/styles.css';
 * import { useState } from 'react';
 *
 * export function Lights() {
 *   const [game, setGame] = useState(() => create({ preset: 'classic', seed: 1 }));
 *   return <ToggleBoard game={game} onPlay={(move) => setGame(play(game, move))} />;
 * }
 * ```
 */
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
