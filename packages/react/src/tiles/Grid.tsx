import { preview, signedCells, type Placement, type TilesGame } from '@lights/core/tiles';
import { useCallback, useRef, type ReactElement, type ReactNode } from 'react';
import { Board } from '../board/Board';
import { positionOf } from '../board/position';
import type { Draw, Mark } from '../board/Row';
import type { GridProps } from '../game/definition';
import type { TilesLabelSet } from './labels';

export interface GridOwnProps {
  /** The cell to mark as the next one. */
  readonly hint?: number | undefined;
  /** What the last move did: a line that it cleared fades out. */
  readonly placed?: Placement | undefined;
  /** Draws the inside of each cell. `state` is 0 for empty, 1 for green and 2 for red. */
  readonly renderCell?:
    | ((cell: {
        readonly index: number;
        readonly state: number;
        readonly value: number;
      }) => ReactNode)
    | undefined;
}

export function Grid({
  game,
  onPlay,
  hint,
  placed,
  renderCell,
  labels,
}: GridProps<TilesGame, number, TilesLabelSet> & GridOwnProps): ReactElement {
  const { size, queue } = game;
  const { cell: nameCell, position } = labels;
  const cells = signedCells(game);
  const lastPlayed = useRef<number>(undefined);
  const draw = useCallback<Draw<number>>(
    (signed, index) => {
      const value = Math.abs(signed);
      const state = signed < 0 ? 2 : Math.sign(signed);
      return {
        'data-state': state,
        'aria-label': nameCell(positionOf(position, size, index), value, signed < 0),
        children: renderCell?.({ index, state, value }) ?? <b>{value || ''}</b>,
      };
    },
    [nameCell, position, size, renderCell],
  );

  function* marks(pointed: number | undefined): Generator<[number, Mark]> {
    if (placed) for (const cell of placed.cleared) yield [cell, { 'data-cleared': placed.value }];
    if (hint !== undefined) yield [hint, { 'data-hint': true }];
    if (!onPlay) return;
    // A finger cannot hover, so a board of the usual size shows every sum.
    for (let cell = 0; cell < cells.length; cell++) {
      if (size < 8 && cells[cell] > 0) yield [cell, { 'data-sum': cells[cell] + queue[0] }];
    }
    const next = pointed !== undefined && preview(game, pointed);
    if (!next) return;
    yield [pointed, { 'data-preview': next.value, 'aria-description': labels.becomes(next) }];
    for (const cell of next.cleared) yield [cell, { 'data-clears': true }];
  }

  return (
    <Board
      rows={size}
      cols={size}
      cells={cells}
      draw={draw}
      marks={marks}
      onActivate={
        onPlay &&
        ((cell, { nativeEvent }) => {
          // `detail` counts quick clicks. A double click would add the next number, and lock the tile.
          if (nativeEvent.detail > 1 && cell === lastPlayed.current) return;
          lastPlayed.current = cell;
          onPlay(cell);
        })
      }
      aria-label={labels.board}
    />
  );
}
