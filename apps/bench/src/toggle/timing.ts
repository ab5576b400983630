import {
  create,
  changes,
  createRandom,
  solve,
  statesOf,
  status,
  type Puzzle,
  type Solved,
  type SolveOptions,
  type ToggleOptions,
} from '@lights/core';
import { range } from '@lights/core/internal';
import { median, time } from '../measure';

export function board(size: number, options?: ToggleOptions): Puzzle {
  return create({ rows: size, cols: size, goal: 'off', seed: 1, ...options });
}

export function someHoles(size: number, percent: number): number[] {
  const random = createRandom('holes');
  return range(size * size).filter(() => random.below(100) < percent);
}

/** The solver keeps its work on the last 8 sets of rules. */
export function forgetRules(): void {
  for (const cols of range(8)) solve(create({ rows: 1, cols: cols + 1, goal: 'off', seed: 1 }));
}

/** Times one solve, and plays its answer through. */
export function timeSolve(puzzle: Puzzle, options?: SolveOptions): Solved & { ms: number } {
  let solution: ReturnType<typeof solve> = { solvable: null };
  const ms = time(() => (solution = solve(puzzle, { timeMs: 60_000, ...options })));
  const solved = solution as ReturnType<typeof solve>;
  if (!solved.solvable || status(pressAll(puzzle, solved.moves)) !== 'won') {
    throw new Error(`No right answer for a board of ${puzzle.rows}×${puzzle.cols}`);
  }
  return { ...solved, ms };
}

/** The median time for any solution, on rules that the solver has not seen. */
export function timeFirstSolve(puzzle: Puzzle, runs: number): number {
  return median(
    range(runs).map(() => {
      forgetRules();
      return timeSolve(puzzle, { minimize: false }).ms;
    }),
  );
}

/** Like `play` for each move, without a copy of the board each time. */
export function pressAll(puzzle: Puzzle, moves: readonly number[]): Puzzle {
  const cells = [...puzzle.cells];
  for (const move of moves) {
    for (const [cell, by] of changes(puzzle, move)) {
      const states = statesOf(puzzle, cell);
      cells[cell] = (cells[cell] + by + states) % states;
    }
  }
  return create({ ...puzzle, cells });
}
