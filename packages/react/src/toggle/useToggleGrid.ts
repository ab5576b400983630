import type { Puzzle } from '@lights/core';
import { carries, reverseOf } from '@lights/core/internal';
import {
  useCallback,
  useMemo,
  useRef,
  useState,
  type ButtonHTMLAttributes,
  type KeyboardEvent,
  type SyntheticEvent,
} from 'react';
import { useStable } from '../base/useStable';
import { cellOf } from '../board/cellOf';
import type { DataAttributes, Draw, GridProps, GridSpec } from '../board/types';
import type { Carried } from '../feel/motion';
import type { ToggleLabelSet } from './labels';
import { adviceOf, blockerOf, previewOf, type MarkProps } from './marks';
import { moveAt, type Side } from './moves';
import { describeRefusal, describeSwitch, nameMove, namesOf, type Names } from './names';
import { faceOf, isPlaced, isStack, shapeOf, statesIn, type FaceProps, type Shape } from './shape';
import { markedGoal, type GoalProps } from './states';
import { useRefusal, type OnRefuse } from './useRefusal';
import { useSwipe } from './useSwipe';

export interface BehaviourProps extends FaceProps, GoalProps, MarkProps {
  /**
   * Hears why a press was not allowed, in the player's language, and which move it was. Without it,
   * a mechanism says so under its board.
   */
  readonly onRefuse?: OnRefuse | undefined;
}

/** The attributes of a switch's `button`. */
export type SwitchProps = ButtonHTMLAttributes<HTMLElement> & DataAttributes;

/** All that a board does, whatever it looks like. */
export interface ToggleGrid {
  readonly spec: GridSpec<number>;
  /** These two stay the same until all the cells must be drawn again. */
  readonly shape: Shape;
  readonly names: Names;
  readonly switchProps: (move: number) => SwitchProps;
  /** Why the last press was not allowed, if it was not. */
  readonly refusal: string | undefined;
  readonly carried: Carried;
}

type Props = GridProps<Puzzle, number, ToggleLabelSet> & BehaviourProps;

const KEY_STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

const KEY_SIDES: Readonly<Record<string, Side | undefined>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** Where there are no rows and columns, the arrow keys go round the cells in their order. */
function goRound(event: KeyboardEvent<HTMLElement>): void {
  const step = KEY_STEPS[event.key];
  if (!step || event.altKey) return;
  const cells = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-cell]')];
  const at = cells.indexOf(event.target as HTMLElement);
  cells.at((at + step) % cells.length)?.focus();
  event.preventDefault();
}

/** The arrow in which an event happened. */
function sideAt({ target }: SyntheticEvent): Side | undefined {
  return (target as Element).closest<HTMLElement>('[data-cell] [data-side]')?.dataset.side as Side;
}

/** What each cell is called. It changes only when all must be named again. */
function useCellNames(props: Props, shape: Shape, names: Names): Draw<number> {
  const { game, labels, blank } = props;
  const { holes, goal } = useStable({ holes: game.holes, goal: markedGoal(game, props) });
  const { cell: describe, anyState, sliderEnds } = labels;
  const gaps = useMemo(() => new Set(holes), [holes]);

  return useCallback<Draw<number>>(
    (value, cell) => {
      if (gaps.has(cell)) return undefined;
      const state = blank ? 0 : value;
      const wanted = typeof goal === 'string' ? undefined : goal[cell];
      return {
        'data-state': state,
        ...(wanted === null && { 'data-ignored': true }),
        ...(faceOf(shape, cell) === 'slider' && {
          'data-slider': true,
          'aria-description': sliderEnds(
            names.state(cell, 0),
            names.state(cell, statesIn(shape, cell) - 1),
          ),
        }),
        'aria-label': describe(
          names.cell(cell),
          names.state(cell, state),
          wanted === null ? anyState : wanted === undefined ? wanted : names.state(cell, wanted),
        ),
      };
    },
    [gaps, blank, goal, shape, names, describe, anyState, sliderEnds],
  );
}

/** What the cells and the switches are called, how they are marked, and what they do. */
export function useToggleGrid(props: Props): ToggleGrid {
  const { game, onPlay, onRefuse, labels, preview = true, marks = [] } = props;
  const { cells, buttons } = game;
  const { cellName, position, state, direction, way } = labels;
  const shape = useStable(shapeOf(game, props));
  const names = useMemo(
    () => namesOf(shape, { cellName, position, state, direction, way }),
    [shape, cellName, position, state, direction, way],
  );
  const [pointedSwitch, setPointedSwitch] = useState<number>();
  const [pointedSide, setPointedSide] = useState<Side>();
  const [refused, refuse] = useRefusal(game);
  const lastPress = useRef<{ game: Puzzle; move: number }>(undefined);
  const advice = adviceOf(game, props, names, labels);
  const placed = isPlaced(game);
  const slides = shape.hasArrows && isStack(game);

  function press(move: number): void {
    if (!onPlay) return;
    const reason = describeRefusal(game, move, names, labels);
    lastPress.current = reason ? undefined : { game, move };
    if (reason) {
      refuse(reason, move);
      onRefuse?.(reason, move);
    }
    onPlay(move);
  }

  const carried = useCallback<Carried>((before) => {
    const pressed = lastPress.current;
    lastPress.current = undefined;
    return pressed?.game.cells === before ? carries(pressed.game, pressed.move) : [];
  }, []);

  const moveOf = (cell: number, side: Side | undefined): number =>
    side && shape.hasArrows ? moveAt(game, cell, side) : cell;
  const [swipeHandlers, endsSwipe] = useSwipe((cell, side) => press(moveOf(cell, side)));

  function slideByKey(event: KeyboardEvent<HTMLElement>): void {
    const side = KEY_SIDES[event.key];
    const cell = cellOf(event);
    if (!side || cell === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    setPointedSide(side);
    press(moveOf(cell, side));
  }

  const spec: GridSpec<number> = {
    rows: placed ? 1 : shape.rows,
    cols: placed ? cells.length : shape.cols,
    cells,
    draw: useCellNames(props, shape, names),
    marks(cell) {
      const pointed = buttons
        ? pointedSwitch
        : cell === undefined
          ? cell
          : moveOf(cell, pointedSide);
      return [
        ...(buttons ? [] : advice),
        ...(preview && onPlay ? previewOf(game, pointed) : []),
        ...blockerOf(game, refused?.move),
        ...marks,
      ];
    },
    onActivate:
      onPlay && !buttons
        ? (cell, event) => {
            if (endsSwipe(event)) return;
            press((event.shiftKey && reverseOf(game, cell)) || moveOf(cell, sideAt(event)));
          }
        : undefined,
    onKeyDown: placed ? goRound : slides ? slideByKey : undefined,
    'aria-label': labels.board,
    ...(shape.hasArrows && {
      'aria-description': slides ? labels.slideKeys : labels.reverseKeys,
      onPointerOver: (event) => setPointedSide(sideAt(event)),
      onPointerOut: () => setPointedSide(undefined),
    }),
    ...(slides && swipeHandlers),
  };

  function switchProps(move: number): SwitchProps {
    const { 'aria-description': toPress, ...mark } = advice.get(move) ?? {};
    const reason = preview && describeRefusal(game, move, names, labels);
    const does = reason || (preview && describeSwitch(game, move, names, labels));
    return {
      type: 'button',
      'data-switch': move,
      'data-refused': !!reason || undefined,
      'aria-label': nameMove(game, move, names, labels),
      'aria-disabled': !onPlay,
      'aria-description': [does, toPress].filter(Boolean).join(' ') || undefined,
      ...mark,
      onClick: () => press(move),
      // A finger enters when it lands and leaves when it lifts, so holding a switch previews it.
      onPointerEnter: () => setPointedSwitch(move),
      onPointerLeave: () => setPointedSwitch(undefined),
      onFocus: ({ target }) => target.matches(':focus-visible') && setPointedSwitch(move),
      onBlur: () => setPointedSwitch(undefined),
    };
  }

  return { spec, shape, names, switchProps, refusal: refused?.reason, carried };
}
