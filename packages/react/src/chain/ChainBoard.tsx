import { status, type ChainGame } from '@lights/core/chain';
import { forwardRef, useState } from 'react';
import { withDefaults } from '../frame/labels';
import { Root, type OuterProps } from '../frame/Root';
import { ChainGrid, type ChainGridProps } from './ChainGrid';
import { chainBoardLabels, type ChainBoardLabels } from './labels';

export interface ChainBoardProps extends ChainGridProps, Omit<OuterProps, 'onPlay' | 'onSelect'> {
  readonly labels?: Partial<ChainBoardLabels>;
}

/** Big Chain's board alone. Without `onSelect`, it keeps the selection itself. */
export const ChainBoard = forwardRef<HTMLDivElement, ChainBoardProps>(function ChainBoard(
  { game, onPlay, selected, onSelect, hint, renderCell, labels, ...rest },
  ref,
) {
  const [own, setOwn] = useState<{ game: ChainGame; cell?: number }>();
  if (own && own.game !== game) setOwn(undefined);
  return (
    <Root {...rest} ref={ref} kind="chain" size={game} data-status={status(game)}>
      <ChainGrid
        {...{ game, onPlay, hint, renderCell }}
        selected={own ? own.cell : selected}
        onSelect={onSelect ?? ((cell) => setOwn({ game, cell }))}
        labels={withDefaults(chainBoardLabels, labels)}
      />
    </Root>
  );
});
