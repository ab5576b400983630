import type { ChainGame } from '@lights/core/chain';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Board } from '../board/Board';
import type { GridProps } from '../board/types';
import { withLook } from '../board/withLook';
import { Falling } from './Falling';
import type { ChainLabelSet } from './labels';
import { useChainGrid, type MarkProps } from './useChainGrid';

export interface GridOwnProps extends MarkProps {
  /**
   * Draws each dot, whose colour is `state`. What it draws falls as a dot does. On a large board,
   * keep the function the same between renders.
   */
  readonly renderCell?:
    ((cell: { readonly index: number; readonly state: number }) => ReactNode) | undefined;
}

export function Grid(
  props: GridProps<ChainGame, number, ChainLabelSet> & GridOwnProps,
): ReactElement {
  const { game, blank, renderCell } = props;
  const { draw: named, ...spec } = useChainGrid(props);
  const draw = useMemo(
    () =>
      withLook(named, (state, index) => {
        if (blank || !state) return {};
        const own = renderCell?.({ index, state });
        // The shapes run out after the usual colours, and numbers take over.
        if (!own) return { children: <i>{state > 8 && <b>{state}</b>}</i> };
        return { 'data-custom': true, children: <div>{own}</div> };
      }),
    [named, blank, renderCell],
  );
  return (
    <Falling game={game}>
      <Board {...spec} draw={draw} motion="none" />
    </Falling>
  );
}
