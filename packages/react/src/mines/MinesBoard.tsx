import { FLAGGED, status, type MinesView } from '@lights/core/mines';
import { forwardRef, useMemo } from 'react';
import { withDefaults } from '../frame/labels';
import { Root, type OuterProps } from '../frame/Root';
import { minesBoardLabels, type MinesBoardLabels } from './labels';
import { MinesGrid, type MinesGridProps } from './MinesGrid';

export interface MinesBoardProps extends MinesGridProps, Omit<OuterProps, 'onPlay'> {
  readonly labels?: Partial<MinesBoardLabels>;
}

/** A view lists its flags apart, and the grid wants them among the cells. */
function withFlags<Shown extends MinesView>(shown: Shown): Shown {
  if (!shown.flags) return shown;
  const flags = new Set(shown.flags);
  const cells = shown.cells.map((value, cell) => (value < 0 && flags.has(cell) ? FLAGGED : value));
  return { ...shown, cells };
}

/** Minesweeper's board alone, to show a position or to build an interface of your own round. */
export const MinesBoard = forwardRef<HTMLDivElement, MinesBoardProps>(function MinesBoard(
  { game, onPlay, flagMode, hint, chances, renderCell, labels, ...rest },
  ref,
) {
  const flagged = useMemo(() => withFlags(game), [game]);
  const shownStatus = 'kind' in game ? status(game) : 'playing';
  return (
    <Root {...rest} ref={ref} kind="mines" size={game} data-status={shownStatus}>
      <MinesGrid
        game={flagged}
        {...{ onPlay, flagMode, hint, chances, renderCell }}
        labels={withDefaults(minesBoardLabels, labels)}
      />
    </Root>
  );
});
