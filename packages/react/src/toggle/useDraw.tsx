import { goalsOf, type Puzzle } from '@lights/core';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { Draw } from '../board/Row';
import type { GridProps } from '../game/definition';
import { useStable } from '../base/useStable';
import { Dial } from './Dial';
import type { ToggleLabelSet } from './labels';
import { digitsOf, layoutOf } from './layout';
import { calledBy, nameCell, type FaceProps } from './names';

export interface DrawProps extends FaceProps {
  /** Draws the inside of each cell. Keep it the same between renders on a large board. */
  readonly renderCell?:
    ((cell: { readonly index: number; readonly state: number }) => ReactNode) | undefined;
}

/** How each cell looks and what it is called. It changes only when all must be drawn again. */
export function useDraw(
  props: GridProps<Puzzle, number, ToggleLabelSet> & DrawProps,
): Draw<number> {
  const { game, labels, blank, renderCell, face = 'lamp' } = props;
  const { rows, cols } = game;
  const { states, holes, goal, positions } = useStable({
    states: game.states,
    holes: game.holes,
    goal: typeof game.goal === 'string' ? game.goal : goalsOf(game)[0],
    positions: game.positions,
  });
  const { cell: describe, cellName, position, anyState } = labels;
  const nameState = face === 'arrow' ? labels.direction : labels.state;
  const called = calledBy(game, props);
  const gaps = useMemo(() => new Set(holes), [holes]);
  const layout = useMemo(() => layoutOf(positions, rows * cols), [positions, rows, cols]);

  return useCallback<Draw<number>>(
    (value, index) => {
      if (gaps.has(index)) return undefined;
      const state = blank ? 0 : value;
      const count = typeof states === 'number' ? states : states[index];
      const wanted = typeof goal === 'string' ? undefined : goal[index];
      const marked = wanted ?? undefined;
      const corner = layout?.corners[index];
      const inside =
        renderCell?.({ index, state }) ??
        (face === 'lamp' ? (
          marked !== undefined && <i className="lights-goal" data-wanted={marked} />
        ) : (
          <Dial
            isArrow={face === 'arrow'}
            state={state}
            states={count}
            wanted={goal === 'on' ? 1 : marked}
          />
        ));
      return {
        'data-state': state,
        ...(wanted === null && { 'data-ignored': true }),
        ...(corner && { 'data-x': digitsOf(corner[0]), 'data-y': digitsOf(corner[1]) }),
        'aria-label': describe(
          nameCell({ cellName, position }, cols, index, called),
          nameState(state, count),
          wanted === null ? anyState : wanted === undefined ? wanted : nameState(wanted, count),
        ),
        children:
          called === 'position' ? (
            inside
          ) : (
            <>
              {inside}
              <b className="lights-tag" data-number={index + 1} />
            </>
          ),
      };
    },
    // prettier-ignore
    [gaps, blank, states, goal, layout, renderCell, face, describe, cellName, position, cols, called, nameState, anyState],
  );
}
