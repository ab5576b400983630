import { canPress, type Puzzle } from '@lights/core';
import {
  useCallback,
  useMemo,
  useState,
  type ButtonHTMLAttributes,
  type KeyboardEvent,
} from 'react';
import { useStable } from '../base/useStable';
import type { DataAttributes, Draw, GridProps, GridSpec, Mark } from '../board/types';
import type { ToggleLabelSet } from './labels';
import { calledBy, describeSwitch, isPlaced, nameCell, type FaceProps } from './names';
import { markedGoal, turnsOf } from './states';

export interface MarkProps extends FaceProps {
  /** Whether to show what a press would change. @default true */
  readonly preview?: boolean | undefined;
  /** The cell or switch to mark as the next one. */
  readonly hint?: number | undefined;
  /** The cells or switches to mark, in playing order. */
  readonly solution?: readonly number[] | undefined;
  /** Attributes of your own for some cells. */
  readonly marks?: readonly (readonly [cell: number, mark: Mark])[] | undefined;
}

/** The attributes of a switch's `button`. */
export type SwitchProps = ButtonHTMLAttributes<HTMLElement> & DataAttributes;

type Props = GridProps<Puzzle, number, ToggleLabelSet> & MarkProps;

const KEY_STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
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

/** The marks of a hint and a solution, by move. */
function adviceOf({ game, hint, solution = [], labels }: Props): Map<number, Mark> {
  const counts = new Map<number, number>();
  for (const move of solution) counts.set(move, (counts.get(move) ?? 0) + 1);
  const advice = new Map<number, Mark>();
  for (const [move, count] of counts) {
    advice.set(move, { 'data-presses': count, 'aria-description': labels.toPress(count) });
  }
  // Where the order matters, the first press stands out among the rest.
  const next = hint ?? (game.litOnly ? solution[0] : undefined);
  if (next !== undefined) advice.set(next, { ...advice.get(next), 'data-hint': true });
  return advice;
}

/** The cells that a press would change. Unless all go one on, each says how far. */
function previewOf(game: Puzzle, move: number | undefined): [number, Mark][] {
  if (move === undefined || !canPress(game, move)) return [];
  const turns = turnsOf(game, move);
  const isPlain = turns.every(([, by]) => by === 1);
  return turns.map(([cell, by]) => [
    cell,
    { 'data-preview': true, 'data-by': isPlain ? undefined : by > 0 ? `+${by}` : `−${-by}` },
  ]);
}

/** What each cell is called. It changes only when all must be named again. */
function useNames(props: Props): Draw<number> {
  const { game, labels, blank, face } = props;
  const { cols } = game;
  const { states, holes, goal } = useStable({
    states: game.states,
    holes: game.holes,
    goal: markedGoal(game),
  });
  const { cell: describe, cellName, position, anyState } = labels;
  const nameState = face === 'arrow' ? labels.direction : labels.state;
  const called = calledBy(game, props);
  const gaps = useMemo(() => new Set(holes), [holes]);

  return useCallback<Draw<number>>(
    (value, index) => {
      if (gaps.has(index)) return undefined;
      const state = blank ? 0 : value;
      const count = typeof states === 'number' ? states : states[index];
      const wanted = typeof goal === 'string' ? undefined : goal[index];
      return {
        'data-state': state,
        ...(wanted === null && { 'data-ignored': true }),
        'aria-label': describe(
          nameCell({ cellName, position }, cols, index, called),
          nameState(state, count),
          wanted === null ? anyState : wanted === undefined ? wanted : nameState(wanted, count),
        ),
      };
    },
    [gaps, blank, states, goal, describe, cellName, position, cols, called, nameState, anyState],
  );
}

/** What the cells and the switches are called, how they are marked, and what they do. */
export function useToggleGrid(props: Props): [GridSpec<number>, (move: number) => SwitchProps] {
  const { game, onPlay, labels, preview = true, marks = [] } = props;
  const { rows, cols, cells, buttons } = game;
  const [pointedSwitch, setPointedSwitch] = useState<number>();
  const advice = adviceOf(props);
  const placed = isPlaced(game);

  const spec: GridSpec<number> = {
    rows: placed ? 1 : rows,
    cols: placed ? cells.length : cols,
    cells,
    draw: useNames(props),
    marks: (pointed) => [
      ...(buttons ? [] : advice),
      ...(preview && onPlay ? previewOf(game, buttons ? pointedSwitch : pointed) : []),
      ...marks,
    ],
    onActivate: onPlay && !buttons ? (cell) => onPlay(cell) : undefined,
    onKeyDown: placed ? goRound : undefined,
    'aria-label': labels.board,
  };

  function switchProps(move: number): SwitchProps {
    const { 'aria-description': toPress, ...mark } = advice.get(move) ?? {};
    const does = preview && describeSwitch(game, move, props, labels);
    return {
      type: 'button',
      'data-switch': move,
      'aria-label': labels.switchName(move + 1),
      'aria-disabled': !onPlay,
      'aria-description': [does, toPress].filter(Boolean).join(' ') || undefined,
      ...mark,
      onClick: () => onPlay?.(move),
      // A finger enters when it lands and leaves when it lifts, so holding a switch previews it.
      onPointerEnter: () => setPointedSwitch(move),
      onPointerLeave: () => setPointedSwitch(undefined),
      onFocus: ({ target }) => target.matches(':focus-visible') && setPointedSwitch(move),
      onBlur: () => setPointedSwitch(undefined),
    };
  }

  return [spec, switchProps];
}
