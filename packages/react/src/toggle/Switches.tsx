import { partsOf, type Puzzle } from '@lights/core';
import { carries, reverseOf } from '@lights/core/internal';
import type { ReactElement } from 'react';
import { prepareMotion } from '../feel/later';
import { UNDO } from '../frame/icons';
import { layoutOf, type Point } from './layout';
import { shorterWay } from './states';
import type { SwitchProps } from './useToggleGrid';

/** A larger board does not fit on a switch. */
const MAX_MAPPED_CELLS = 36;

interface SwitchesProps {
  readonly game: Puzzle;
  readonly label: string;
  readonly propsOf: (move: number) => SwitchProps;
  /** Whether each switch shows what it does. */
  readonly showsWires: boolean;
}

/** The presses that are not cells. One that can be reversed has a second, smaller key. */
export function Switches({ game, label, propsOf, showsWires }: SwitchesProps): ReactElement {
  return (
    <div
      className="lights-switches"
      role="group"
      aria-label={label}
      onPointerEnter={prepareMotion}
      onFocus={prepareMotion}
    >
      {game.buttons?.map((_, move) => {
        const { 'aria-label': name, ...props } = propsOf(move);
        const reverse = reverseOf(game, move);
        const key = (
          <button key={move} className="lights-button" {...props}>
            {showsWires && game.cells.length <= MAX_MAPPED_CELLS && (
              <Wires game={game} move={move} />
            )}
            {name}
          </button>
        );
        if (reverse === undefined) return key;
        return (
          <span key={move} className="lights-pair">
            {key}
            <button className="lights-button" {...propsOf(reverse)}>
              <svg viewBox="0 0 24 24" aria-hidden>
                <path d={UNDO} />
              </svg>
            </button>
          </span>
        );
      })}
    </div>
  );
}

/** For each cell that a switch changes, on any board: 1 for on, −1 for back, and 0 for a swap. */
function signsOf(game: Puzzle, move: number): Map<number, number> {
  const { add, cycles, set } = partsOf(game, move);
  const signs = new Map(cycles.flat().map((cell) => [cell, 0]));
  for (const effect of add) {
    const [cell, by = 1] = [effect].flat();
    signs.set(cell, Math.sign(shorterWay(game, cell, by)));
  }
  for (const [cell, state] of set) signs.set(cell, state ? 1 : -1);
  return signs;
}

/** The board in small, with the cells that a switch changes: filled for on, hollow for back, and arrows for a swap. */
function Wires({ game, move }: { readonly game: Puzzle; readonly move: number }): ReactElement {
  const { cols, cells, holes } = game;
  const layout = layoutOf(game.positions, cells.length);
  const points: Point[] = layout
    ? layout.corners.map(([x, y]) => [x * layout.side, y * layout.side])
    : cells.map((_, cell) => [cell % cols, Math.floor(cell / cols)]);
  // Rounded, as a server and a browser may differ in the last digits of a sine.
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => +point[axis].toFixed(2)));
  const [width, height] = [xs, ys].map((values) => Math.max(...values) + 1);
  const turns = signsOf(game, move);
  return (
    <svg viewBox={`-0.5 -0.5 ${width} ${height}`} data-flat={height === 1 || undefined} aria-hidden>
      {cells.map(
        (_, cell) =>
          !holes.includes(cell) && (
            <circle
              key={cell}
              cx={xs[cell]}
              cy={ys[cell]}
              r={turns.get(cell) ? 0.3 : turns.has(cell) ? 0.08 : 0.18}
              data-turn={turns.get(cell)}
            />
          ),
      )}
      {carries(game, move).map(([from, to]) => {
        const [across, down] = [xs[to] - xs[from], ys[to] - ys[from]];
        const angle = Math.round((Math.atan2(down, across) * 180) / Math.PI);
        return (
          <path
            key={to}
            d={`M${-Math.hypot(across, down).toFixed(2)} 0H-.2l-.3-.17v.34l.3-.17`}
            transform={`translate(${xs[to]} ${ys[to]}) rotate(${angle})`}
            data-turn={0}
          />
        );
      })}
    </svg>
  );
}
