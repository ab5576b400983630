import type { Size } from '@lights/core';
import { range } from '@lights/core/internal';
import { useEffect, useRef, type ReactElement } from 'react';
import { findCell } from '../base/findCell';
import { prepareMotion, startMotion } from '../feel/later';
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

/**
 * What {@link Board} takes. Other props, such as the `aria-label` that names the board, go to the
 * `role="grid"` element.
 */
export interface BoardProps<Value> extends GridSpec<Value> {
  /** The room that the cells take, where a stylesheet does not put them in rows and columns. */
  readonly extent?: Size | undefined;
  /**
   * How the cells that change come in: with a ring of light, or by losing their cover.
   * @default 'ripple'
   */
  readonly motion?: 'ripple' | 'spread' | 'none' | undefined;
  /**
   * The values whose changes `motion` shows, one a cell. Give them where `cells` also change
   * without a move.
   * @default cells
   */
  readonly states?: readonly unknown[] | undefined;
  /** Given the states before a change, lists as `[from, to]` those that are seen to travel. */
  readonly carried?:
    ((before: readonly unknown[]) => readonly (readonly [number, number])[]) | undefined;
}

/**
 * The accessible grid on which our boards are drawn. It knows no rules: you give it a value for
 * each cell, and a function that draws one. It adds the keyboard, the focus, the roles, and zoom
 * for a large board. It takes at most 40,000 cells.
 *
 * Use it in the `Grid` of a game of your own, or inside a {@link Root} for a board that is no game,
 * such as an editor. With `data-plain`, its cells get the theme's colours, and text in a `b`
 * element is sized to fit.
 *
 * @example
 * ```tsx
 * import { Board, Root, type Draw } from '@lights/react';
 * import { useState } from 'react';
 *
 * const size = { rows: 3, cols: 4 };
 *
 * const draw: Draw<boolean> = (isWall, cell) => ({
 *   'aria-label': `Cell ${cell + 1}: ${isWall ? 'wall' : 'floor'}`,
 *   'data-state': isWall ? 1 : 0,
 * });
 *
 * export function MazeEditor() {
 *   const [walls, setWalls] = useState(Array<boolean>(12).fill(false));
 *   const flip = (cell: number) => setWalls(walls.map((isWall, at) => isWall !== (at === cell)));
 *   return (
 *     <Root kind="maze" size={size}>
 *       <Board {...size} cells={walls} draw={draw} onActivate={flip} aria-label="Maze" data-plain />
 *     </Root>
 *   );
 * }
 * ```
 */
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
