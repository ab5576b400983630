import { pressCount, range, type Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import { layoutOf, type Point } from './layout';
import { turnsOf } from './states';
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

/** The presses that are not cells. */
export function Switches({ game, label, propsOf, showsWires }: SwitchesProps): ReactElement {
  return (
    <div className="lights-switches" role="group" aria-label={label}>
      {range(pressCount(game)).map((move) => {
        const { 'aria-label': name, ...props } = propsOf(move);
        return (
          <button key={move} className="lights-button" {...props}>
            {showsWires && game.cells.length <= MAX_MAPPED_CELLS && (
              <Wires game={game} move={move} />
            )}
            {name}
          </button>
        );
      })}
    </div>
  );
}

/** The board in small, with the cells that a switch changes: filled for on, hollow for back. */
function Wires({ game, move }: { readonly game: Puzzle; readonly move: number }): ReactElement {
  const { cols, cells, holes } = game;
  const layout = layoutOf(game.positions, cells.length);
  const points: Point[] = layout
    ? layout.corners.map(([x, y]) => [x * layout.side, y * layout.side])
    : cells.map((_, cell) => [cell % cols, Math.floor(cell / cols)]);
  // Rounded, as a server and a browser may differ in the last digits of a sine.
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => +point[axis].toFixed(2)));
  const [width, height] = [xs, ys].map((values) => Math.max(...values) + 1);
  const turns = new Map(turnsOf(game, move).map(([cell, by]) => [cell, Math.sign(by)]));
  return (
    <svg viewBox={`-0.5 -0.5 ${width} ${height}`} data-flat={height === 1 || undefined} aria-hidden>
      {cells.map(
        (_, cell) =>
          !holes.includes(cell) && (
            <circle
              key={cell}
              cx={xs[cell]}
              cy={ys[cell]}
              r={turns.has(cell) ? 0.3 : 0.18}
              data-turn={turns.get(cell)}
            />
          ),
      )}
    </svg>
  );
}
