import { solveToggle, type TaskOptions } from '@lights/react';
import type { Solution } from '@lights/core';
import { after, orderMatters } from '../../editor/rules/moves';
import type { Sheet } from '../../editor/sheet';

/** One line of the answer. */
export interface PlanStep {
  readonly move: number;
  readonly times: number;
  readonly done: boolean;
}

function tally(moves: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const move of moves) counts.set(move, (counts.get(move) ?? 0) + 1);
  return counts;
}

/** The moves in their order, with those alike that follow each other as one step. */
function runsOf(moves: readonly number[], done: boolean): PlanStep[] {
  const starts = [...moves.keys()].filter((at) => moves[at] !== moves[at - 1]);
  return starts.map((at, run) => ({
    move: moves[at],
    times: (starts[run + 1] ?? moves.length) - at,
    done,
  }));
}

/** A step for each thing to press or, where the order matters, for each run. */
export function stepsOf({ puzzle, made }: Sheet, moves: readonly number[]): PlanStep[] {
  if (orderMatters(puzzle)) {
    return [
      ...runsOf(moves.slice(0, made.length), true),
      ...runsOf(moves.slice(made.length), false),
    ];
  }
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
  const step = steps[ticked];
  if (orderMatters(sheet.puzzle)) return movesOf(steps.slice(0, step.done ? ticked : ticked + 1));
  // They stay in the order of the ticks, for Undo.
  return step.done
    ? sheet.made.filter((move) => move !== step.move)
    : [...sheet.made, ...movesOf([step])];
}

/** The moves made before the last tick. */
export const madeBeforeTick = ({ made }: Sheet): number[] =>
  movesOf(runsOf(made, true).slice(0, -1));

function holds(sheet: Sheet, moves: readonly number[]): boolean {
  const done = movesOf(stepsOf(sheet, moves).filter((step) => step.done));
  return (
    `${done}` ===
    `${orderMatters(sheet.puzzle) ? sheet.made : sheet.made.toSorted((a, b) => a - b)}`
  );
}

/**
 * Solves the puzzle. A search that is cut short may find other moves after a reload: the answer
 * then goes on from those that the player has made.
 */
export async function findPlan(sheet: Sheet, { signal }: TaskOptions): Promise<Solution> {
  const { puzzle, made } = sheet;
  const answer = await solveToggle(puzzle, { signal });
  if (!answer.solvable || holds(sheet, answer.moves)) return answer;
  const rest = await solveToggle(after(puzzle, made), { signal });
  if (!rest.solvable) return rest;
  const moves = [...made, ...rest.moves];
  return { ...rest, moves, optimal: answer.optimal && moves.length === answer.moves.length };
}
