import { status } from '@lights/core/craps';
import { forwardRef } from 'react';
import { withDefaults } from '../frame/labels';
import { Root, type OuterProps } from '../frame/Root';
import { crapsBoardLabels, type CrapsBoardLabels } from './labels';
import { Table, type TableProps } from './Table';

export interface CrapsBoardProps extends TableProps, Omit<OuterProps, 'onPlay' | 'images'> {
  readonly labels?: Partial<CrapsBoardLabels>;
}

/** The dice and the bets alone, to build an interface of your own round. */
export const CrapsBoard = forwardRef<HTMLDivElement, CrapsBoardProps>(function CrapsBoard(
  { game, onPlay, chipStep, images, renderCell, labels, ...rest },
  ref,
) {
  return (
    <Root {...rest} ref={ref} kind="craps" data-status={status(game)}>
      <Table
        {...{ game, onPlay, chipStep, images, renderCell }}
        labels={withDefaults(crapsBoardLabels, labels)}
      />
    </Root>
  );
});
