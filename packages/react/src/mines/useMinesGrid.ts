import { AROUND, neighbours } from '@lights/core';
import type { MinesGame, MinesHint, MinesMove, MinesView } from '@lights/core/mines';
import { useCallback, useMemo } from 'react';
import { positionOf } from '../board/position';
import type { Draw, GridProps, GridSpec, Mark } from '../board/types';
import { facesOf, readFace, type Face } from './faces';
import type { MinesLabelSet } from './labels';
import { useGestures } from './useGestures';

export interface MarkProps {
  /** True while new `chances` are on their way. */
  readonly busy?: boolean | undefined;
  /** True while the mines are being laid. */
  readonly dealing?: boolean | undefined;
  /** The marks of a move under review. */
  readonly reviewed?: readonly (readonly [number, Mark])[] | undefined;
  /** Makes a click or a tap flag a cell, and a long press reveal it. @default false */
  readonly flagMode?: boolean | undefined;
  /** A hint to show: its cell is marked, and so are the numbers that prove it safe. */
  readonly hint?: MinesHint | undefined;
  /** The chance of a mine for every cell, to show on those that are not open. */
  readonly chances?: readonly number[] | undefined;
}

/** What the cells are called, how they are marked, and what each gesture does. */
export function useMinesGrid({
  game,
  onPlay,
  flagMode,
  hint,
  chances,
  labels,
  busy,
  dealing,
  reviewed,
}: GridProps<MinesGame | MinesView, MinesMove, MinesLabelSet> & MarkProps): GridSpec<Face> {
  const { rows, cols, cells } = game;
  const { cell: nameCell, position, state: nameState } = labels;
  const faces = useMemo(() => facesOf(game, chances), [game, chances]);
  const [held, handlers] = useGestures(
    // A click on a board that is still being dealt would be a blind guess, so it takes none.
    !dealing && onPlay
      ? (cell, gesture) => {
          const chords = gesture === 'chord' || (gesture !== 'flag' && cells[cell] >= 0);
          // Flag mode swaps a tap and a long press.
          const flags = gesture === 'flag' || gesture === (flagMode ? 'tap' : 'hold');
          onPlay({ type: chords ? 'chord' : flags ? 'flag' : 'reveal', cell });
        }
      : undefined,
  );

  const draw = useCallback<Draw<Face>>(
    (face, index) => {
      const [state, percent] = readFace(face);
      return {
        'data-state': state,
        'data-chance': percent,
        'aria-label': nameCell(positionOf(position, cols, index), nameState(state), percent),
      };
    },
    [nameCell, position, cols, nameState],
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

  return {
    ...handlers,
    rows,
    cols,
    cells: faces,
    draw,
    marks,
    'aria-label': labels.board,
    'aria-busy': busy || dealing,
  };
}
