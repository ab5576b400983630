import { AROUND, neighbours } from '@lights/core';
import type { MinesGame, MinesHint, MinesMove, MinesView } from '@lights/core/mines';
import { useCallback, useMemo, type ReactElement, type ReactNode } from 'react';
import { Board } from '../board/Board';
import { positionOf } from '../board/position';
import type { Draw, Mark } from '../board/Row';
import type { GridProps } from '../game/definition';
import { facesOf, readFace, type Face, type MinesCellState } from './faces';
import type { MinesLabelSet } from './labels';
import { useGestures } from './useGestures';

export interface GridOwnProps {
  /** True while new `chances` are on their way. */
  readonly busy?: boolean | undefined;
  /** The marks of a move under review. */
  readonly reviewed?: readonly (readonly [number, Mark])[] | undefined;
  /** Whether a click flags a cell in place of revealing it. @default false */
  readonly flagMode?: boolean | undefined;
  /** Marks a cell, and the numbers that prove it safe. */
  readonly hint?: MinesHint | undefined;
  /** The chance of a mine for every cell, to show on those that are not open. */
  readonly chances?: readonly number[] | undefined;
  /** Draws the inside of each cell. Keep it the same between renders on a large board. */
  readonly renderCell?:
    | ((cell: {
        readonly index: number;
        readonly state: MinesCellState;
        readonly percent?: number | undefined;
      }) => ReactNode)
    | undefined;
}

export function Grid({
  game,
  onPlay,
  flagMode,
  hint,
  chances,
  renderCell,
  labels,
  busy,
  reviewed,
}: GridProps<MinesGame | MinesView, MinesMove, MinesLabelSet> & GridOwnProps): ReactElement {
  const { rows, cols, cells } = game;
  const { cell: nameCell, position, state: nameState } = labels;
  const faces = useMemo(() => facesOf(game, chances), [game, chances]);
  const [held, handlers] = useGestures(
    onPlay &&
      ((cell, gesture) => {
        const chords = gesture === 'chord' || (gesture !== 'flag' && cells[cell] >= 0);
        // Flag mode swaps a tap and a long press.
        const flags = gesture === 'flag' || gesture === (flagMode ? 'tap' : 'hold');
        onPlay({ type: chords ? 'chord' : flags ? 'flag' : 'reveal', cell });
      }),
  );

  const draw = useCallback<Draw<Face>>(
    (face, index) => {
      const [state, percent] = readFace(face);
      const text = percent ?? +state;
      return {
        'data-state': state,
        'data-chance': percent,
        'aria-label': nameCell(positionOf(position, cols, index), nameState(state), percent),
        children: renderCell
          ? renderCell({ index, state, percent: percent ? +percent : undefined })
          : !!text && <b>{text}</b>,
      };
    },
    [nameCell, position, cols, nameState, renderCell],
  );

  function* marks(): Generator<readonly [number, Mark]> {
    if (reviewed) return yield* reviewed;
    const { start } = game as Partial<MinesGame>;
    if (cells[start ?? -1] < 0) {
      yield [start as number, { 'data-start': true, 'aria-description': labels.start }];
    }
    if (hint) {
      yield [hint.move.cell, { 'data-hint': hint.risk === 0 ? 'safe' : 'guess' }];
      for (const cell of hint.proof) {
        yield [cell, { 'data-proof': true, 'aria-description': labels.proof }];
      }
    }
    if (held === undefined) return;
    yield [held, { 'data-held': true }];
    for (const cell of cells[held] < 0 ? [held] : neighbours(game, held, AROUND)) {
      yield [cell, { 'data-pressed': true }];
    }
  }

  return (
    <Board
      {...handlers}
      rows={rows}
      cols={cols}
      cells={faces}
      states={cells}
      motion="spread"
      draw={draw}
      marks={marks}
      aria-label={labels.board}
      aria-busy={busy}
      data-mine-art={!renderCell || undefined}
    />
  );
}
