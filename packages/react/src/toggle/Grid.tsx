import { canPress, type Puzzle } from '@lights/core';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Board } from '../board/Board';
import type { Mark } from '../board/Row';
import type { GridProps } from '../game/definition';
import type { ToggleLabelSet } from './labels';
import { drawnSize, isHex, isPlaced } from './layout';
import { mostStates, turnsOf } from './states';
import { Switches } from './Switches';
import { useDraw, type DrawProps } from './useDraw';

export interface GridOwnProps extends DrawProps {
  /** Whether to show what a press would change. @default true */
  readonly preview?: boolean | undefined;
  /** The cell or switch to mark as the next one. */
  readonly hint?: number | undefined;
  /** The cells or switches to mark, in playing order. */
  readonly solution?: readonly number[] | undefined;
  /** Attributes of your own for some cells. */
  readonly marks?: readonly (readonly [cell: number, mark: Mark])[] | undefined;
}

type Props = GridProps<Puzzle, number, ToggleLabelSet> & GridOwnProps;

const KEY_STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Where there are no rows and columns, the arrow keys go round the cells in their order. */
function goRound(event: KeyboardEvent<HTMLElement>): void {
  const step = KEY_STEPS[event.key];
  if (!step || event.altKey) return;
  const cells = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-cell]')];
  const at = cells.indexOf(event.target as HTMLElement);
  cells.at((at + step) % cells.length)?.focus();
  event.preventDefault();
}

/** The marks of a hint and a solution, by move. */
function adviceOf({ game, hint, solution = [], labels }: Props): Map<number, Mark> {
  const counts = new Map<number, number>();
  for (const move of solution) counts.set(move, (counts.get(move) ?? 0) + 1);
  const advice = new Map<number, Mark>();
  for (const [move, count] of counts) {
    advice.set(move, { 'data-presses': count, 'aria-description': labels.toPress(count) });
  }
  // Where the order matters, the first press stands out among the rest.
  const next = hint ?? (game.litOnly ? solution[0] : undefined);
  if (next !== undefined) advice.set(next, { ...advice.get(next), 'data-hint': true });
  return advice;
}

/** The cells that a press would change. Unless all go one on, each says how far. */
function previewOf(game: Puzzle, move: number | undefined): [number, Mark][] {
  if (move === undefined || !canPress(game, move)) return [];
  const turns = turnsOf(game, move);
  const isPlain = turns.every(([, by]) => by === 1);
  return turns.map(([cell, by]) => [
    cell,
    { 'data-preview': true, 'data-by': isPlain ? undefined : by > 0 ? `+${by}` : `−${-by}` },
  ]);
}

export function Grid(props: Props): ReactElement {
  const { game, onPlay, labels, renderCell, face = 'lamp', preview = true, marks = [] } = props;
  const { rows, cols, cells, buttons, positions } = game;
  const draw = useDraw(props);
  const [pointedSwitch, setPointedSwitch] = useState<number>();
  const advice = adviceOf(props);
  const placed = isPlaced(game);
  const isLamp = face === 'lamp';

  return (
    <>
      <Board
        rows={placed ? 1 : rows}
        cols={placed ? cells.length : cols}
        extent={placed ? drawnSize(game) : undefined}
        cells={cells}
        draw={draw}
        marks={(pointed) => [
          ...(buttons ? [] : advice),
          ...(preview && onPlay ? previewOf(game, buttons ? pointedSwitch : pointed) : []),
          ...marks,
        ]}
        onActivate={onPlay && !buttons ? (cell) => onPlay(cell) : undefined}
        onKeyDown={placed ? goRound : undefined}
        aria-label={labels.board}
        data-hex={isHex(game) || undefined}
        data-net={positions === 'cube' || undefined}
        data-placed={placed ? (positions === 'ring' ? 'ring' : 'free') : undefined}
        data-round={placed || (!isLamp && !isHex(game)) || undefined}
        data-turning={renderCell || isLamp ? undefined : face}
        data-face={renderCell || !isLamp ? undefined : mostStates(game) > 2 ? 'number' : 'lamp'}
      />
      {buttons && (
        <Switches
          game={game}
          labels={labels}
          onPlay={onPlay}
          look={props}
          marks={advice}
          onPoint={preview ? setPointedSwitch : undefined}
        />
      )}
    </>
  );
}
