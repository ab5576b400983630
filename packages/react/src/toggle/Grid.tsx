import { canPress, touched, type Puzzle } from '@lights/core';
import { useCallback, useMemo, type ReactElement, type ReactNode } from 'react';
import { Board } from '../board/Board';
import { positionOf } from '../board/position';
import type { Draw, Mark } from '../board/Row';
import type { GridProps } from '../game/definition';
import type { ToggleLabelSet } from './labels';
import { mostStates } from './states';

export interface GridOwnProps {
  /** Leaves out the preview of what a press changes. */
  readonly noPreview?: boolean;
  /** The cell to mark as the next one. */
  readonly hint?: number;
  /** The cells to mark, in playing order. */
  readonly solution?: readonly number[];
  /** Draws the inside of each cell. Keep it the same between renders on a large board. */
  readonly renderCell?: (cell: { readonly index: number; readonly state: number }) => ReactNode;
}

/** Hexagons need half a cell more. */
export function drawnSize({ rows, cols, pattern, effects }: Puzzle): Pick<Puzzle, 'rows' | 'cols'> {
  return { rows, cols: pattern === 'hex' && !effects ? cols + 1 : cols };
}

export function Grid({
  game,
  onPlay,
  hint,
  solution = [],
  renderCell,
  labels,
  blank,
  noPreview,
}: GridProps<Puzzle, number, ToggleLabelSet> & GridOwnProps): ReactElement {
  const { rows, cols, holes, goal } = game;
  const states = mostStates(game);
  const { cell: nameCell, position, state: nameState } = labels;
  const gaps = useMemo(() => new Set(holes), [holes]);
  const draw = useCallback<Draw<number>>(
    (state, index) => {
      if (gaps.has(index)) return;
      if (blank) state = 0;
      const wanted = typeof goal === 'string' ? undefined : (goal[index] ?? undefined);
      return {
        'data-state': state,
        'aria-label': nameCell(
          positionOf(position, cols, index),
          nameState(state, states),
          wanted === undefined ? wanted : nameState(wanted, states),
        ),
        children:
          renderCell?.({ index, state }) ??
          (wanted !== undefined && <i className="lights-goal" data-wanted={wanted} />),
      };
    },
    [gaps, blank, goal, nameCell, position, cols, nameState, states, renderCell],
  );

  function* marks(pointed: number | undefined): Generator<[number, Mark]> {
    const counts = new Map<number, number>();
    for (const cell of solution) counts.set(cell, (counts.get(cell) ?? 0) + 1);
    for (const [cell, count] of counts) {
      yield [cell, { 'data-presses': count, 'aria-description': labels.toPress(count) }];
    }
    // Where the order matters, the first press stands out among the rest.
    const next = hint ?? (game.litOnly ? solution[0] : undefined);
    if (next !== undefined) yield [next, { 'data-hint': true }];
    if (noPreview || pointed === undefined || !canPress(game, pointed)) return;
    for (const cell of touched(game, pointed)) yield [cell, { 'data-preview': true }];
  }

  return (
    <Board
      rows={rows}
      cols={cols}
      cells={game.cells}
      draw={draw}
      marks={marks}
      onActivate={onPlay && ((cell) => onPlay(cell))}
      aria-label={labels.board}
      data-hex={drawnSize(game).cols > cols || undefined}
      data-net={game.positions === 'cube' || undefined}
      data-face={renderCell ? undefined : states > 2 ? 'number' : 'lamp'}
    />
  );
}
