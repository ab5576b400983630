import { changes, statesOf, type Puzzle, type Solution } from '@lights/core';
import { solveToggle, type TaskOptions } from '@lights/react';
import { edit } from '../../editor/rules/edits';
import type { Sheet } from '../../editor/sheet';

/** One line of the answer. */
export interface PlanStep {
  readonly move: number;
  readonly times: number;
  readonly done: boolean;
}

export function cellsAfter(puzzle: Puzzle, moves: readonly number[]): number[] {
  const cells = [...puzzle.cells];
  for (const [cell, by] of moves.flatMap((move) => changes(puzzle, move))) {
    const states = statesOf(puzzle, cell);
    cells[cell] = (cells[cell] + by + states) % states;
  }
  return cells;
}

function tally(moves: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const move of moves) counts.set(move, (counts.get(move) ?? 0) + 1);
  return counts;
}

/** A step for each thing to press or, where the order matters, for each press. */
export function stepsOf({ puzzle, made }: Sheet, moves: readonly number[]): PlanStep[] {
  if (puzzle.litOnly) return moves.map((move, at) => ({ move, times: 1, done: at < made.length }));
  const madeCounts = tally(made);
  return [...tally(moves)]
    .sort(([one], [other]) => one - other)
    .flatMap(([move, times]) => {
      // An answer that goes on from made moves may come back to one of them.
      const timesMade = madeCounts.get(move) ?? 0;
      return [
        { move, times: Math.min(times, timesMade), done: true },
        { move, times: times - timesMade, done: false },
      ].filter((step) => step.times > 0);
    });
}

export const movesOf = (steps: readonly PlanStep[]): number[] =>
  steps.flatMap(({ move, times }) => Array<number>(times).fill(move));

/** The moves made once a step is ticked, or unticked. In a fixed order, those before it go with it. */
export function madeAfterTick(sheet: Sheet, steps: readonly PlanStep[], ticked: number): number[] {
  if (sheet.puzzle.litOnly)
    return movesOf(steps.slice(0, steps[ticked].done ? ticked : ticked + 1));
  return movesOf(steps.filter(({ done }, at) => (at === ticked ? !done : done)));
}

function holds(sheet: Sheet, moves: readonly number[]): boolean {
  const done = movesOf(stepsOf(sheet, moves).filter((step) => step.done));
  return `${done}` === `${sheet.made}`;
}

/**
 * Solves the puzzle. A search that is cut short may find other moves after a reload: the answer
 * then goes on from those that the player has made.
 */
export async function findPlan(sheet: Sheet, { signal }: TaskOptions): Promise<Solution> {
  const { puzzle, made } = sheet;
  const answer = await solveToggle(puzzle, { signal });
  if (!answer.solvable || holds(sheet, answer.moves)) return answer;
  const rest = await solveToggle(edit(puzzle, { cells: cellsAfter(puzzle, made) }), { signal });
  if (!rest.solvable) return rest;
  const moves = [...made, ...rest.moves];
  return { ...rest, moves, optimal: answer.optimal && moves.length === answer.moves.length };
}
