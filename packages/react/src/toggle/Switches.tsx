import { pressCount, range, type Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import type { Mark } from '../board/Row';
import type { GridProps } from '../game/definition';
import type { ToggleLabelSet } from './labels';
import { layoutOf, type Point } from './layout';
import { describeSwitch, type FaceProps } from './names';
import { turnsOf } from './states';

/** A larger board does not fit on a switch. */
const MAX_MAPPED_CELLS = 36;

interface SwitchesProps extends GridProps<Puzzle, number, ToggleLabelSet> {
  readonly look: FaceProps;
  readonly marks: ReadonlyMap<number, Mark>;
  /** Hears which switch is pointed at, held or in focus. Without it, none tells what it does. */
  readonly onPoint: ((move: number | undefined) => void) | undefined;
}

/** The presses that are not cells. */
export function Switches({
  game,
  labels,
  onPlay,
  look,
  marks,
  onPoint,
}: SwitchesProps): ReactElement {
  return (
    <div className="lights-switches" role="group" aria-label={labels.switches}>
      {range(pressCount(game)).map((move) => {
        const { 'aria-description': toPress, ...mark } = marks.get(move) ?? {};
        const does = onPoint && describeSwitch(game, move, look, labels);
        return (
          <button
            key={move}
            type="button"
            className="lights-button"
            data-switch={move}
            aria-disabled={!onPlay}
            aria-description={[does, toPress].filter(Boolean).join(' ') || undefined}
            {...(mark as object)}
            onClick={() => onPlay?.(move)}
            // A finger enters when it lands and leaves when it lifts, so holding a switch previews it.
            onPointerEnter={() => onPoint?.(move)}
            onPointerLeave={() => onPoint?.(undefined)}
            onFocus={({ target }) => target.matches(':focus-visible') && onPoint?.(move)}
            onBlur={() => onPoint?.(undefined)}
          >
            {onPoint && game.cells.length <= MAX_MAPPED_CELLS && <Wires game={game} move={move} />}
            {labels.switchName(move + 1)}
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
