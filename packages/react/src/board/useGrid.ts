import { checkSize } from '@lights/core';
import { useRef, useState, type HTMLAttributes, type KeyboardEvent, type RefObject } from 'react';
import { findCell } from '../base/findCell';
import { cellOf, focusFromGap, isBetweenCells } from './cellOf';
import { keyTarget } from './keys';
import { MAX_CELLS_ON_SCREEN } from './limit';
import { mergeProps } from './mergeProps';
import type { CellProps, GridSpec, Mark } from './types';
import { useTwoThumbs } from './useTwoThumbs';

interface Grid {
  /** For the element that holds the rows. It hears the events of all the cells. */
  readonly gridProps: HTMLAttributes<HTMLElement>;
  /** For each row that has any, the marks of its cells, the tab stop among them. */
  readonly marksByRow: readonly (Readonly<Record<number, Mark>> | undefined)[];
  readonly hinted: number | undefined;
  /** The cell that the player last pressed. */
  readonly pressed: RefObject<number | undefined>;
}

/** All the attributes of a cell's element. */
export const propsOfCell = (
  cell: number,
  cols: number,
  own?: CellProps,
  mark?: Mark,
): CellProps => ({
  role: 'gridcell',
  tabIndex: -1,
  'aria-colindex': (cell % cols) + 1,
  'data-cell': cell,
  ...own,
  ...mark,
});

/** The keyboard, the focus and the pointer of every board, ours or a site's. It draws nothing. */
export function useGrid<Value>(spec: GridSpec<Value>): Grid {
  const { rows, cols, cells, draw, marks, onActivate, ...rest } = spec;
  const size = checkSize(rows, cols, MAX_CELLS_ON_SCREEN);
  const [focused = size, setFocused] = useState<number>();
  const [pointed = size, setPointed] = useState<number>();
  const pressed = useRef<number>(undefined);
  const thumbs = useTwoThumbs(onActivate);
  const exists = (cell: number): boolean => cell < size && !!draw(cells[cell], cell);
  const tabStop = exists(focused) ? focused : cells.findIndex((_, cell) => exists(cell));

  let hinted: number | undefined;
  const marksByRow: Record<number, Mark>[] = [];
  for (const [cell, mark] of [
    ...(marks?.(onActivate && exists(pointed) ? pointed : undefined) ?? []),
    [tabStop, { tabIndex: 0 }] as const,
  ]) {
    const row = (marksByRow[Math.floor(cell / cols)] ??= {});
    row[cell] = { ...row[cell], ...mark };
    if ('data-hint' in mark) hinted ??= cell;
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const cell = cellOf(event);
    if (cell === undefined || event.defaultPrevented || event.altKey) return;
    pressed.current = cell;
    const target = keyTarget(event, cell, cols, size, exists);
    if (target !== undefined) {
      findCell(event.currentTarget, target)?.focus();
    } else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) onActivate?.(cell, event);
    event.preventDefault();
    setPointed(target ?? cell);
  }

  const own: HTMLAttributes<HTMLElement> = {
    role: 'grid',
    'aria-readonly': !onActivate,
    onKeyDown,
    onPointerDown: (event) => (pressed.current = cellOf(event)),
    onClick(event) {
      const cell = cellOf(event);
      // A press that slides from one cell to another ends as a click on their row.
      const slid = cell !== pressed.current && isBetweenCells(event);
      if (cell === undefined || slid || thumbs.hasPlayed(event)) return;
      focusFromGap(event, cell);
      onActivate?.(cell, event);
    },
    onFocus(event) {
      setFocused(cellOf(event));
      if (event.target.matches(':focus-visible')) setPointed(cellOf(event));
    },
    onBlur: (event) => setPointed((old) => (old === cellOf(event) ? undefined : old)),
    // A finger does not hover: its preview would stay behind after the tap.
    onPointerOver: (event) => setPointed(event.pointerType === 'touch' ? undefined : cellOf(event)),
    onPointerOut: () => setPointed(undefined),
  };

  // eslint-disable-next-line react-hooks/refs -- the handlers are merged, not called
  const gridProps = mergeProps(mergeProps(own, thumbs.handlers), rest);
  return { gridProps, marksByRow, hinted, pressed };
}
