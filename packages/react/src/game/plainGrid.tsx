import type { Size } from '@lights/core';
import { useCallback, type ReactElement } from 'react';
import { Board } from '../board/Board';
import { positionOf } from '../board/position';
import type { CellProps, Draw } from '../board/types';
import type { CommonLabels } from '../labels/common';
import type { Words } from '../labels/phrase';

interface PlainGridProps {
  readonly game: Size & { readonly cells: readonly number[] };
  readonly labels: Pick<Words<CommonLabels>, 'board' | 'position' | 'cell'>;
  readonly onPlay?: ((cell: number) => void) | undefined;
  readonly blank?: boolean | undefined;
  /** The cell to mark as the next one. */
  readonly hint?: number | undefined;
}

/**
 * Makes the `Grid` for {@link defineGame} from the look of a cell. It suits a game that has `rows`,
 * `cols` and a number for each of its `cells`, and in which a move is a cell.
 *
 * `look` gives a cell's children and attributes. The grid adds its number as `data-state`, its name
 * from the label `cell`, and `data-hint` where it is the `hint` prop. Text in a `b` element is
 * sized to fit the cell.
 *
 * @example
 * ```tsx
 * import { defineGame, plainGrid } from '@lights/react';
 * import { create, rules } from '@lights/react/core';
 *
 * const Grid = plainGrid((value) => ({ children: <b>{value || ''}</b>, 'data-big': value > 9 }));
 * const { Board } = defineGame({ rules, Grid, labels: { board: 'Numbers' } });
 *
 * export const Numbers = () => <Board game={create({ states: 12, seed: 1 })} hint={4} />;
 * ```
 */
export function plainGrid(
  look: (value: number, cell: number) => CellProps,
): (props: PlainGridProps) => ReactElement {
  return function PlainGrid({ game, labels, onPlay, blank, hint }) {
    const { rows, cols, cells } = game;
    const { position, cell: nameCell } = labels;
    const draw = useCallback<Draw<number>>(
      (value, cell) => {
        const place = positionOf(position, cols, cell);
        if (blank) return { 'aria-label': place };
        return { 'data-state': value, 'aria-label': nameCell(place, value), ...look(value, cell) };
      },
      [position, nameCell, cols, blank],
    );
    return (
      <Board
        rows={rows}
        cols={cols}
        cells={cells}
        draw={draw}
        marks={() => (hint === undefined ? [] : [[hint, { 'data-hint': true }]])}
        onActivate={onPlay && ((cell) => onPlay(cell))}
        aria-label={labels.board}
        data-plain
      />
    );
  };
}
