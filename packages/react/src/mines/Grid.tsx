import type { MinesGame, MinesMove, MinesView } from '@lights/core/mines';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Board } from '../board/Board';
import type { GridProps } from '../board/types';
import { withLook } from '../board/withLook';
import { readFace, type MinesCellState } from './faces';
import type { MinesLabelSet } from './labels';
import { useMinesGrid, type MarkProps } from './useMinesGrid';

export interface GridOwnProps extends MarkProps {
  /**
   * Draws the inside of each cell. `state` is the cell's `data-state`, and `percent` is its chance
   * of a mine while chances are shown. On a large board, keep the function the same between
   * renders.
   */
  readonly renderCell?:
    | ((cell: {
        readonly index: number;
        readonly state: MinesCellState;
        readonly percent?: number | undefined;
      }) => ReactNode)
    | undefined;
}

export function Grid(
  props: GridProps<MinesGame | MinesView, MinesMove, MinesLabelSet> & GridOwnProps,
): ReactElement {
  const { game, renderCell } = props;
  const { draw: named, ...spec } = useMinesGrid(props);
  const draw = useMemo(
    () =>
      withLook(named, (face, index) => {
        const [state, percent] = readFace(face);
        const text = percent ?? +state;
        return {
          children: renderCell
            ? renderCell({ index, state, percent: percent ? +percent : undefined })
            : !!text && <b>{text}</b>,
        };
      }),
    [named, renderCell],
  );
  return (
    <Board
      {...spec}
      draw={draw}
      states={game.cells}
      motion="spread"
      data-mine-art={!renderCell || undefined}
    />
  );
}
