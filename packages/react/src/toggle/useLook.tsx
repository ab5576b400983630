import type { Puzzle } from '@lights/core';
import { useMemo, type ReactNode } from 'react';
import { useStable } from '../base/useStable';
import type { Draw, GridProps } from '../board/types';
import { withLook } from '../board/withLook';
import { Dial } from './Dial';
import type { ToggleLabelSet } from './labels';
import { digitsOf, layoutOf } from './layout';
import { calledBy, type FaceProps } from './names';
import { markedGoal } from './states';

export interface LookProps extends FaceProps {
  /** Draws the inside of each cell. Keep it the same between renders on a large board. */
  readonly renderCell?:
    ((cell: { readonly index: number; readonly state: number }) => ReactNode) | undefined;
}

/** Adds its face to each `named` cell. It changes only when all must be drawn again. */
export function useLook(
  props: GridProps<Puzzle, number, ToggleLabelSet> & LookProps,
  named: Draw<number>,
): Draw<number> {
  const { game, blank, renderCell, face = 'lamp' } = props;
  const shape = useStable({
    states: game.states,
    goal: markedGoal(game),
    positions: game.positions,
    count: game.cells.length,
  });
  const isNumbered = calledBy(game, props) !== 'position';

  return useMemo(() => {
    const { states, goal, positions, count } = shape;
    const layout = layoutOf(positions, count);
    return withLook(named, (value, index) => {
      const state = blank ? 0 : value;
      const marked = typeof goal === 'string' ? undefined : (goal[index] ?? undefined);
      const corner = layout?.corners[index];
      const inside =
        renderCell?.({ index, state }) ??
        (face === 'lamp' ? (
          marked !== undefined && <i className="lights-goal" data-wanted={marked} />
        ) : (
          <Dial
            isArrow={face === 'arrow'}
            state={state}
            states={typeof states === 'number' ? states : states[index]}
            wanted={goal === 'on' ? 1 : marked}
          />
        ));
      return {
        ...(corner && { 'data-x': digitsOf(corner[0]), 'data-y': digitsOf(corner[1]) }),
        children: isNumbered ? (
          <>
            {inside}
            <b className="lights-tag" data-number={index + 1} />
          </>
        ) : (
          inside
        ),
      };
    });
  }, [named, blank, shape, renderCell, face, isNumbered]);
}
