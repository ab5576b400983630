import { range } from '@lights/core/internal';
import type { HTMLAttributes } from 'react';
import { mergeProps } from './mergeProps';
import { tell, type AnyController, type News, type StatusWords } from './status';
import type { CellProps, DataAttributes, GridSpec } from './types';
import { propsOfCell, useGrid } from './useGrid';

/** What a getter gives. Props that are passed to one are merged in, and both handlers of an event run. */
export type ElementProps = HTMLAttributes<HTMLElement> & DataAttributes;

/** All that a board in your own markup needs. The getters give no class and no style. */
export interface BoardGetters {
  /** The cells of each row, without holes. */
  readonly rows: readonly (readonly number[])[];
  /** For the element that holds the rows. It hears the keys and the clicks of all the cells. */
  readonly getGridProps: <Given extends ElementProps>(props?: Given) => ElementProps & Given;
  readonly getRowProps: <Given extends ElementProps>(
    row: number,
    props?: Given,
  ) => ElementProps & Given;
  /** Gives a cell its name, `data-cell` and `data-state`, and marks such as `data-hint`. */
  readonly getCellProps: <Given extends ElementProps>(
    cell: number,
    props?: Given,
  ) => ElementProps & Given;
  /** For a live region that tells of each move, of a hint and of the end. Its text is its children. */
  readonly getStatusProps: <Given extends ElementProps>(props?: Given) => ElementProps & Given;
}

/** A game's grid and its news, as props for a site's own elements. */
export function useGetters<Value>(
  controller: AnyController,
  labels: StatusWords,
  spec: GridSpec<Value>,
  news: News<string>,
): BoardGetters {
  const { cols, cells, draw } = spec;
  const { gridProps, marksByRow } = useGrid(spec);
  const drawn = cells.map(draw);
  const rows = range(spec.rows).map((row) =>
    range(cols)
      .map((col) => row * cols + col)
      .filter((cell) => drawn[cell]),
  );
  const { change, message } = tell(controller, labels, news);
  const text =
    change + [message, controller.saveFailed && labels.saveFailed].filter(Boolean).join(' ');

  const cellProps = (cell: number): CellProps =>
    propsOfCell(cell, cols, drawn[cell], marksByRow[Math.floor(cell / cols)]?.[cell]);

  return {
    rows,
    getGridProps: (props) => mergeProps(gridProps as ElementProps, props),
    // A row must hold a cell.
    getRowProps: (row, props) => mergeProps({ role: rows[row]?.length ? 'row' : undefined }, props),
    getCellProps: (cell, props) => mergeProps(cellProps(cell), props),
    getStatusProps: (props) =>
      mergeProps({ role: 'status', 'aria-live': 'polite' as const, children: text }, props),
  };
}
