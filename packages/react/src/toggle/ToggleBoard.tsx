import { status } from '@lights/core';
import { forwardRef } from 'react';
import { withDefaults } from '../frame/labels';
import { Root, type OuterProps } from '../frame/Root';
import { toggleBoardLabels, type ToggleBoardLabels } from './labels';
import { drawnSize, ToggleGrid, type ToggleGridProps } from './ToggleGrid';

export interface ToggleBoardProps extends ToggleGridProps, Omit<OuterProps, 'onPlay'> {
  readonly labels?: Partial<ToggleBoardLabels>;
}

/** The toggle puzzle's board alone, to build an interface of your own round. */
export const ToggleBoard = forwardRef<HTMLDivElement, ToggleBoardProps>(function ToggleBoard(
  { game, onPlay, hint, solution, renderCell, labels, ...rest },
  ref,
) {
  return (
    <Root {...rest} ref={ref} kind="toggle" size={drawnSize(game)} data-status={status(game)}>
      <ToggleGrid
        {...{ game, onPlay, hint, solution, renderCell }}
        labels={withDefaults(toggleBoardLabels, labels)}
      />
    </Root>
  );
});
