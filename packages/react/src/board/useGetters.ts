import { range } from '@lights/core/internal';
import type { HTMLAttributes } from 'react';
import { mergeProps } from './mergeProps';
import { tell, type AnyController, type News, type StatusWords } from './status';
import type { CellProps, DataAttributes, GridSpec } from './types';
import { propsOfCell, useGrid } from './useGrid';

/**
 * The attributes and handlers that a board hook's `get...Props` functions give, to spread on an
 * element. Props that you pass to one are merged in. Where you both handle an event, your handler
 * runs first.
 */
export type ElementProps = HTMLAttributes<HTMLElement> & DataAttributes;

/**
 * What a board hook such as `useToggleBoard` returns: all that a board in your own markup needs.
 * Its functions give no class and no style.
 */
export interface BoardGetters {
  /** The cells of each row, without holes. A ring or a free layout is one row. */
  readonly rows: readonly (readonly number[])[];
  /**
   * Gives the props of the element that holds the rows. That element hears the keys and the clicks
   * of all the cells.
   */
  readonly getGridProps: <Given extends ElementProps>(props?: Given) => ElementProps & Given;
  /** Gives the role of the element that holds one of `rows`. */
  readonly getRowProps: <Given extends ElementProps>(
    row: number,
    props?: Given,
  ) => ElementProps & Given;
  /**
   * Gives a cell its role, its name, its focus, `data-cell` and `data-state`, and marks such as
   * `data-hint`.
   */
  readonly getCellProps: <Given extends ElementProps>(
    cell: number,
    props?: Given,
  ) => ElementProps & Given;
  /**
   * Gives the props of a live region, which a screen reader speaks when it changes. Its text comes
   * as `children`, and tells of the last move, a hint or the end.
   */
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
