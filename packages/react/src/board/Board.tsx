import { checkSize, range, type Size } from '@lights/core';
import {
  useEffect,
  useRef,
  useState,
  type HTMLAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { prepareMotion, startMotion } from '../feel/later';
import type { CellMotion } from '../feel/motion';
import { cellOf, findCell, focusFromGap, isBetweenCells } from './cellOf';
import { keyTarget } from './keys';
import { Row, type Draw, type Mark } from './Row';
import { spanOf } from './span';
import { useBox } from './useBox';
import { useSightFirst } from './useSightFirst';
import { useZoom } from './useZoom';

/** The most cells that a board shows. */
export const MAX_CELLS_ON_SCREEN = 40_000;

/** A board with more rows than this is drawn plainly, and only where it is in sight. */
const LARGE = 30;

type OwnProp = 'children' | 'onClick' | 'onFocus' | 'onBlur' | 'onPointerOver' | 'onPointerOut';

export interface BoardProps<Value> extends Size, Omit<HTMLAttributes<HTMLDivElement>, OwnProp> {
  /** One value a cell. A row is drawn again only when one of its values or marks changes. */
  readonly cells: readonly Value[];
  /** Keep it the same from render to render: a new one draws every cell again. */
  readonly draw: Draw<Value>;
  /** Marks for some cells, given the cell under the pointer or the keyboard's focus. */
  readonly marks?: ((pointed: number | undefined) => Iterable<readonly [number, Mark]>) | undefined;
  /** The room that the cells take, where a stylesheet does not put them in rows and columns. */
  readonly extent?: Size | undefined;
  /** How the cells that change come in. @default 'ripple' */
  readonly motion?: CellMotion | 'none' | undefined;
  /** What `motion` watches, where `cells` also change without a move. @default cells */
  readonly states?: readonly unknown[] | undefined;
  /** A click, Enter or Space on a cell. Without it the board is read-only. */
  readonly onActivate?: ((cell: number, event: MouseEvent | KeyboardEvent) => void) | undefined;
}

export { cellOf };

/** The one accessible grid. It knows no rules. Other props go to the `role="grid"` element. */
export function Board<Value>({
  rows,
  cols,
  cells,
  draw,
  marks,
  extent,
  motion = 'ripple',
  states = cells,
  onActivate,
  onKeyDown,
  ...rest
}: BoardProps<Value>): ReactElement {
  const size = checkSize(rows, cols, MAX_CELLS_ON_SCREEN);
  const [focused = size, setFocused] = useState<number>();
  const [pointed = size, setPointed] = useState<number>();
  const exists = (cell: number): boolean => cell < size && !!draw(cells[cell], cell);
  const tabStop = exists(focused) ? focused : cells.findIndex((_, cell) => exists(cell));

  const board = useRef<HTMLDivElement>(null);
  const pressed = useRef<number>(undefined);
  useBox(board);
  useZoom(board, extent?.rows ?? rows, extent?.cols ?? cols);
  const { isBusy, dueIn, finish } = useSightFirst(board, { rows, cols }, cells);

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

  useEffect(() => {
    if (hinted === undefined) return;
    findCell(board.current, hinted)?.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
  }, [hinted]);

  const shown = useRef(states);
  useEffect(() => {
    const before = shown.current;
    shown.current = states;
    if (motion === 'none' || before === states || before.length !== states.length) return;
    const change = { motion, cols, before, after: states, origin: pressed.current };
    startMotion(({ moveCells }) => board.current && moveCells(board.current, change));
  }, [states, motion, cols]);

  function handleKey(event: KeyboardEvent<HTMLDivElement>): void {
    onKeyDown?.(event);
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

  return (
    <div
      className="lights-window"
      {...spanOf(extent ?? { rows, cols })}
      onPointerEnter={prepareMotion}
      onFocus={prepareMotion}
    >
      <div
        ref={board}
        className="lights-board"
        data-large={rows > LARGE || undefined}
        onPointerDown={(event) => (pressed.current = cellOf(event))}
      >
        <div
          role="grid"
          aria-readonly={!onActivate}
          {...rest}
          aria-busy={isBusy || rest['aria-busy']}
          onKeyDown={handleKey}
          onClick={(event) => {
            const cell = cellOf(event);
            // A press that slides from one cell to another ends as a click on their row.
            const slid = cell !== pressed.current && isBetweenCells(event);
            if (cell === undefined || slid) return;
            focusFromGap(event, cell);
            onActivate?.(cell, event);
          }}
          onFocus={(event) => {
            // The next key may go to any cell.
            finish();
            setFocused(cellOf(event));
            if (event.target.matches(':focus-visible')) setPointed(cellOf(event));
          }}
          onBlur={(event) => setPointed((old) => (old === cellOf(event) ? undefined : old))}
          // A finger does not hover: its preview would stay behind after the tap.
          onPointerOver={(event) =>
            setPointed(event.pointerType === 'touch' ? undefined : cellOf(event))
          }
          onPointerOut={() => setPointed(undefined)}
        >
          {range(rows).map((row) => (
            <Row
              key={row}
              first={row * cols}
              cols={cols}
              isLong={rows > LARGE && cols > LARGE}
              cells={cells}
              draw={draw}
              marks={marksByRow[row]}
              due={marksByRow[row] ? undefined : dueIn(row)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
