import { status } from '@lights/core/mines';
import { forwardRef } from 'react';
import { withDefaults } from '../frame/labels';
import { Root, type OuterProps } from '../frame/Root';
import { minesBoardLabels, type MinesBoardLabels } from './labels';
import { MinesGrid, type MinesGridProps } from './MinesGrid';

export interface MinesBoardProps extends MinesGridProps, Omit<OuterProps, 'onPlay'> {
  readonly labels?: Partial<MinesBoardLabels>;
}

/** Minesweeper's board alone, to show a position or to build an interface of your own round. */
export const MinesBoard = forwardRef<HTMLDivElement, MinesBoardProps>(function MinesBoard(
  { game, onPlay, flagMode, hint, chances, renderCell, labels, ...rest },
  ref,
) {
  const shownStatus = 'kind' in game ? status(game) : 'playing';
  return (
    <Root {...rest} ref={ref} kind="mines" size={game} data-status={shownStatus}>
      <MinesGrid
        {...{ game, onPlay, flagMode, hint, chances, renderCell }}
        labels={withDefaults(minesBoardLabels, labels)}
      />
    </Root>
  );
});
