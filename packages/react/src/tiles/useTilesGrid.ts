import { preview, signedCells, type Placement, type TilesGame } from '@lights/core/tiles';
import { useCallback, useRef } from 'react';
import { positionOf } from '../board/position';
import type { Draw, GridProps, GridSpec, Mark } from '../board/types';
import type { TilesLabelSet } from './labels';

export interface MarkProps {
  /** The cell to mark as the next one. */
  readonly hint?: number | undefined;
  /** What the last move did: a line that it cleared fades out. */
  readonly placed?: Placement | undefined;
}

/** 0 for empty, 1 for green and 2 for red. */
export const stateOf = (signed: number): number => (signed < 0 ? 2 : Math.sign(signed));

/** What the tiles are called, how they are marked, and what a click does. */
export function useTilesGrid({
  game,
  onPlay,
  hint,
  placed,
  labels,
}: GridProps<TilesGame, number, TilesLabelSet> & MarkProps): GridSpec<number> {
  const { size, queue } = game;
  const { cell: nameCell, position } = labels;
  const cells = signedCells(game);
  const lastPlayed = useRef<number>(undefined);
  const draw = useCallback<Draw<number>>(
    (signed, index) => ({
      'data-state': stateOf(signed),
      'aria-label': nameCell(positionOf(position, size, index), Math.abs(signed), signed < 0),
    }),
    [nameCell, position, size],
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

  const activate: GridSpec<number>['onActivate'] = (cell, { nativeEvent }) => {
    // `detail` counts quick clicks. A double click would add the next number, and lock the tile.
    if (nativeEvent.detail > 1 && cell === lastPlayed.current) return;
    lastPlayed.current = cell;
    onPlay?.(cell);
  };

  return {
    rows: size,
    cols: size,
    cells,
    draw,
    marks,
    onActivate: onPlay && activate,
    'aria-label': labels.board,
  };
}
