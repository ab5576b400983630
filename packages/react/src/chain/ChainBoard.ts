import { status, type ChainGame } from '@lights/core/chain';
import { defineBoard } from '../game/defineBoard';
import type { BareBoardProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import { Grid, type GridOwnProps } from './Grid';
import { chainLabels, type ChainLabelSet } from './labels';

/** What {@link ChainBoard} takes, beside the attributes of a `div`. @interface */
export type ChainBoardProps = BareBoardProps<ChainGame, number, ChainLabelSet, GridOwnProps>;

/**
 * Big Chain's board alone, without figures or a toolbar. It keeps the selection itself, unless you
 * pass `selected` and `onSelect`. Without `onPlay` it is read-only.
 *
 * @example
 * ```tsx
 * import { ChainBoard } from '@lights/react';
 * import { create, play } from '@lights/react/core/chain';
 * import '@lights/react/styles.css';
 * import { useState } from 'react';
 *
 * export function Bare() {
 *   const [game, setGame] = useState(() => create({ seed: 'monday' }));
 *   return <ChainBoard game={game} onPlay={(cell) => setGame(play(game, cell))} />;
 * }
 * ```
 */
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
