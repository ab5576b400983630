import type { Puzzle } from '@lights/core';
import { useMemo, type ReactNode } from 'react';
import { useStable } from '../base/useStable';
import type { Draw, GridProps } from '../board/types';
import { withLook } from '../board/withLook';
import { Dial } from './Dial';
import type { ToggleLabelSet } from './labels';
import { digitsOf, layoutOf } from './layout';
import { arrowProps } from './names';
import { faceOf, statesIn, type FaceProps } from './shape';
import { Slider } from './Slider';
import { markedGoal, type GoalProps } from './states';
import type { ToggleGrid } from './useToggleGrid';

export interface LookProps extends FaceProps {
  /** Draws the inside of each cell. Keep it the same between renders on a large board. */
  readonly renderCell?:
    ((cell: { readonly index: number; readonly state: number }) => ReactNode) | undefined;
}

/** Adds its face to each of a grid's cells. It changes only when all must be drawn again. */
export function useLook(
  props: GridProps<Puzzle, number, ToggleLabelSet> & LookProps & GoalProps,
  { spec: { draw }, shape, names }: ToggleGrid,
): Draw<number> {
  const { game, blank, renderCell } = props;
  const { notch } = props.labels;
  const { goal, positions } = useStable({
    goal: markedGoal(game, props),
    positions: game.positions,
  });

  return useMemo(() => {
    const layout = layoutOf(positions, shape.rows * shape.cols);

    function insideOf(index: number, state: number): ReactNode {
      const face = faceOf(shape, index);
      const marked = typeof goal === 'string' ? undefined : (goal[index] ?? undefined);
      const wanted = goal === 'on' ? 1 : marked;
      const scale = { state, states: statesIn(shape, index) };
      const arrows = shape.hasArrows && (
        <>
          <span {...arrowProps(names, index, 'left')} />
          <span {...arrowProps(names, index, 'right')} />
        </>
      );
      const own = renderCell?.({ index, state });
      if (face === 'slider' && (own === undefined || own === null)) {
        return (
          <Slider {...scale} wanted={goal === 'off' ? 0 : wanted} numberOf={notch}>
            {arrows}
          </Slider>
        );
      }
      const inside =
        own ??
        (face === 'lamp' ? (
          marked !== undefined && <i className="lights-goal" data-wanted={marked} />
        ) : (
          <Dial {...scale} isArrow={face === 'arrow'} wanted={wanted} />
        ));
      return arrows ? (
        <>
          {inside}
          {arrows}
        </>
      ) : (
        inside
      );
    }

    return withLook(draw, (value, index) => {
      const corner = layout?.corners[index];
      const state = blank ? 0 : value;
      const inside = insideOf(index, state);
      return {
        ...(faceOf(shape, index) === 'dial' && { 'data-number': notch(state) }),
        ...(corner && { 'data-x': digitsOf(corner[0]), 'data-y': digitsOf(corner[1]) }),
        children: shape.isNumbered ? (
          <>
            {inside}
            <b className="lights-tag" data-number={index + 1} />
          </>
        ) : (
          inside
        ),
      };
    });
  }, [draw, blank, shape, names, goal, positions, renderCell, notch]);
}
