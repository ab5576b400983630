import { pressCount, pressOf, touched, whyNot, type Puzzle } from '@lights/core';
import { carries, isMechanism } from '@lights/core/internal';
import type { Mark } from '../board/types';
import { runsOf, sideOf } from './moves';
import { nameMove, type Names, type ToggleWords } from './names';
import { turnsOf } from './states';

export interface MarkProps {
  /** Whether to show what a press would change. @default true */
  readonly preview?: boolean | undefined;
  /** The move to mark as the next one. */
  readonly hint?: number | undefined;
  /** The moves to mark, in playing order. Of a mechanism's, only the first run is marked. */
  readonly solution?: readonly number[] | undefined;
  /** Attributes of your own for some cells, as a list of `[cell, attributes]`. */
  readonly marks?: readonly (readonly [cell: number, mark: Mark])[] | undefined;
}

/** The marks of a hint and a solution, by cell or by switch. */
export function adviceOf(
  game: Puzzle,
  { hint, solution = [] }: MarkProps,
  names: Names,
  labels: ToggleWords,
): Map<number, Mark> {
  const advice = new Map<number, Mark>();
  const isOrdered = !!solution.length && isMechanism(game);
  // Where the order matters, the first press stands out among the rest.
  const next = hint ?? (game.litOnly || isOrdered ? solution[0] : undefined);
  // A mechanism's later presses may jam for now, or go the other way.
  const counts = new Map(isOrdered ? runsOf(solution, 1).filter(([move]) => move === next) : []);
  if (!isOrdered) for (const move of solution) counts.set(move, (counts.get(move) ?? 0) + 1);
  for (const [move, count] of counts) {
    advice.set(move, { 'data-presses': count, 'aria-description': labels.toPress(count) });
  }
  if (next === undefined) return advice;
  const mark = { ...advice.get(next), 'data-hint': true };
  if (game.buttons || !game.reversible) return advice.set(next, mark);
  const run = labels.run(nameMove(game, next, names, labels), counts.get(next) ?? 1);
  return new Map([
    [
      pressOf(game, next).press,
      { ...mark, 'data-toward': sideOf(game, next), 'aria-description': run },
    ],
  ]);
}

/** The cells that a press would change. Unless all go one on, or trade places, each says how far. */
export function previewOf(game: Puzzle, move: number | undefined): [number, Mark][] {
  if (move === undefined || move >= pressCount(game)) return [];
  // A press that jams still shows what it pulls along.
  if ((whyNot(game, move)?.reason ?? 'jam') !== 'jam') return [];
  if (carries(game, move).length) {
    return touched(game, move).map((cell) => [cell, { 'data-preview': true }]);
  }
  const turns = turnsOf(game, move);
  const isPlain = !game.ends && !game.reversible && turns.every(([, by]) => by === 1);
  return turns.map(([cell, by]) => [
    cell,
    { 'data-preview': true, 'data-by': isPlain ? undefined : by > 0 ? `+${by}` : `−${-by}` },
  ]);
}

/** The cell that is in the way of a press. */
export function blockerOf(game: Puzzle, move: number | undefined): [number, Mark][] {
  const refusal = move !== undefined && whyNot(game, move);
  return refusal && 'cell' in refusal ? [[refusal.cell, { 'data-blocking': true }]] : [];
}
