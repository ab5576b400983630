import type { Size } from '@lights/core';
import type { TilesGame } from '@lights/core/tiles';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Board } from '../board/Board';
import type { GridProps } from '../board/types';
import { withLook } from '../board/withLook';
import type { TilesLabelSet } from './labels';
import { stateOf, useTilesGrid, type MarkProps } from './useTilesGrid';

export interface GridOwnProps extends MarkProps {
  /** Draws the inside of each cell. `state` is 0 for empty, 1 for green and 2 for red. */
  readonly renderCell?:
    | ((cell: {
        readonly index: number;
        readonly state: number;
        readonly value: number;
      }) => ReactNode)
    | undefined;
}

export const drawnSize = ({ size }: TilesGame): Size => ({ rows: size, cols: size });

export function Grid(
  props: GridProps<TilesGame, number, TilesLabelSet> & GridOwnProps,
): ReactElement {
  const { renderCell } = props;
  const { draw: named, ...spec } = useTilesGrid(props);
  const draw = useMemo(
    () =>
      withLook(named, (signed, index) => {
        const value = Math.abs(signed);
        const own = renderCell?.({ index, state: stateOf(signed), value });
        return { children: own ?? <b>{value || ''}</b> };
      }),
    [named, renderCell],
  );
  return <Board {...spec} draw={draw} />;
}
