import { status, type DiceGame, type DiceMove } from '@lights/core/dice';
import { defineBoard } from '../game/defineBoard';
import type { BareBoardProps } from '../game/definition';
import type { Rooted } from '../game/rooted';
import { Grid, type FaceProps } from './Grid';
import { diceLabels, type DiceLabelSet } from './labels';

/** What {@link DiceBoard} takes, beside the attributes of a `div`. @interface */
export type DiceBoardProps = BareBoardProps<DiceGame, DiceMove, DiceLabelSet, FaceProps>;

/**
 * The dice and their Throw button alone, without a total or a toolbar. Without `onPlay` they cannot
 * be thrown.
 *
 * @example
 * ```tsx
 * import { DiceBoard } from '@lights/react';
 * import { create, play } from '@lights/react/core/dice';
 * import '@lights/react/styles.css';
 * import { useState } from 'react';
 *
 * export function Bare() {
 *   const [game, setGame] = useState(() => create({ count: 5 }));
 *   return <DiceBoard game={game} onPlay={(move) => setGame(play(game, move))} />;
 * }
 * ```
 */
export const DiceBoard: Rooted<DiceBoardProps> = defineBoard<
  DiceGame,
  DiceMove,
  DiceLabelSet,
  FaceProps
>({
  rules: { kind: 'dice', status },
  labels: diceLabels,
  Grid,
  boardProps: ['images', 'renderCell'],
});
