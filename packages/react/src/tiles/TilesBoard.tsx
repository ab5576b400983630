import { status } from '@lights/core/tiles';
import { forwardRef } from 'react';
import { withDefaults } from '../frame/labels';
import { Root, type OuterProps } from '../frame/Root';
import { tilesBoardLabels, type TilesBoardLabels } from './labels';
import { TilesGrid, type TilesGridProps } from './TilesGrid';

export interface TilesBoardProps extends TilesGridProps, Omit<OuterProps, 'onPlay'> {
  readonly labels?: Partial<TilesBoardLabels>;
}

/** The board of number tiles alone, to build an interface of your own round. */
export const TilesBoard = forwardRef<HTMLDivElement, TilesBoardProps>(function TilesBoard(
  { game, onPlay, hint, placed, renderCell, labels, ...rest },
  ref,
) {
  const size = { rows: game.size, cols: game.size };
  return (
    <Root {...rest} ref={ref} kind="tiles" size={size} data-status={status(game)}>
      <TilesGrid
        {...{ game, onPlay, hint, placed, renderCell }}
        labels={withDefaults(tilesBoardLabels, labels)}
      />
    </Root>
  );
});
