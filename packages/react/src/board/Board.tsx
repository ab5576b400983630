import type { Size } from '@lights/core';
import { range } from '@lights/core/internal';
import { useEffect, useRef, type ReactElement } from 'react';
import { findCell } from '../base/findCell';
import { prepareMotion, startMotion } from '../feel/later';
import type { Carried, CellMotion } from '../feel/motion';
import { mergeProps } from './mergeProps';
import { Row } from './Row';
import { spanOf } from './span';
import type { GridSpec } from './types';
import { useBox } from './useBox';
import { useGrid } from './useGrid';
import { useSightFirst } from './useSightFirst';
import { useZoom } from './useZoom';

/** A board with more rows than this is drawn plainly, and only where it is in sight. */
const LARGE = 30;

/** What {@link Board} takes. */
export interface BoardProps<Value> extends GridSpec<Value> {
  /** The room that the cells take, where a stylesheet does not put them in rows and columns. */
  readonly extent?: Size | undefined;
  /** How the cells that change come in. @default 'ripple' */
  readonly motion?: CellMotion | 'none' | undefined;
  /** What `motion` watches, where `cells` also change without a move. @default cells */
  readonly states?: readonly unknown[] | undefined;
  /** The cells whose states were carried to other cells, which are seen to travel. */
  readonly carried?: Carried | undefined;
}

/** The one accessible grid, drawn. It knows no rules. Other props go to the `role="grid"` element. */
export function Board<Value>(props: BoardProps<Value>): ReactElement {
  const { extent, motion = 'ripple', states = props.cells, carried, ...spec } = props;
  const { rows, cols, cells, draw } = spec;
  const { gridProps, marksByRow, hinted, pressed } = useGrid(spec);
  const board = useRef<HTMLDivElement>(null);
  useBox(board);
  useZoom(board, extent?.rows ?? rows, extent?.cols ?? cols);
  const { isBusy, dueIn, finish } = useSightFirst(board, { rows, cols }, cells);

  useEffect(() => {
    if (hinted === undefined) return;
    findCell(board.current, hinted)?.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
  }, [hinted]);

  const shown = useRef(states);
  useEffect(() => {
    const before = shown.current;
    shown.current = states;
    if (motion === 'none' || before === states || before.length !== states.length) return;
    const change = { motion, cols, before, after: states, origin: pressed.current, carried };
    startMotion(({ moveCells }) => board.current && moveCells(board.current, change));
  }, [states, motion, cols, pressed, carried]);

  return (
    <div
      className="lights-window"
      {...spanOf(extent ?? { rows, cols })}
      onPointerEnter={prepareMotion}
      onFocus={prepareMotion}
    >
      <div ref={board} className="lights-board" data-large={rows > LARGE || undefined}>
        {/* After a focus, the next key may go to any cell. */}
        <div {...mergeProps(gridProps, { onFocus: finish, 'aria-busy': isBusy || undefined })}>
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
