// Puzzles that jam, swap, pour or have conditions: a machine of their moves, then a solution on it.
import { both, inTime, paceFor, type Pace } from '../../../base/pace';
import type { Correction, Puzzle, Solution, Solved, ToggleHint } from '../../types';
import type { Effort } from '../base/effort';
import type { Method, Request } from '../base/method';
import { Machine } from '../ordered/machine';
import type { Found } from '../ordered/search';
import { findSolution } from './find';

/** About as much as `solve` does in its usual time. */
const MAX_HINT_STEPS = 1_500_000_000;
const MAX_REPAIR_STEPS = 10_000_000;
const ANY_SOLUTION = { anyRuns: true, isEnough: () => true };

export const mechanism: Method = { solve, hint, repairs };

function solve(puzzle: Puzzle, { pace, minimize, onProgress }: Request): Solution {
  const machine = new Machine(puzzle);
  let reported = Infinity;
  const report = ({ moves, unproven }: Found): Solved => {
    const solved = { solvable: true, moves, optimal: !unproven } as const;
    if (moves.length < reported) onProgress?.(solved);
    reported = moves.length;
    return solved;
  };
  const isEnough = (found: Found): boolean => {
    report(found);
    return !minimize;
  };
  const finding = findSolution(puzzle, machine, pace, { anyRuns: !minimize, isEnough });
  if (!finding) return { solvable: null };
  if ('moves' in finding) return report(finding);
  const repair = inTime(() => {
    const [first] = mending(puzzle, machine, both(pace, paceFor(MAX_REPAIR_STEPS)));
    return first;
  });
  return { solvable: false, proof: finding.proof, repair: repair ?? [] };
}

function hint(puzzle: Puzzle): ToggleHint | undefined {
  const finding = findSolution(puzzle, new Machine(puzzle), paceFor(MAX_HINT_STEPS), {});
  // Hints from solutions that are not the shortest could go round in circles.
  if (!finding || 'proof' in finding || finding.unproven) return undefined;
  return { move: finding.moves[0], remaining: finding.moves.length, optimal: true };
}

function* repairs(puzzle: Puzzle, { pace }: Effort): Generator<Correction[]> {
  const machine = new Machine(puzzle);
  const finding = findSolution(puzzle, machine, pace, ANY_SOLUTION);
  if (finding && 'proof' in finding) yield* mending(puzzle, machine, pace);
}

/** The changes of one cell that make a board solvable, the smallest first. */
function* mending(puzzle: Puzzle, machine: Machine, pace: Pace): Generator<Correction[]> {
  const mostStates = Math.max(...machine.fields.map(({ states }) => states));
  for (let distance = 1; distance < mostStates; distance++) {
    for (const [cell, { states }] of machine.fields.entries()) {
      for (const state of [puzzle.cells[cell] - distance, puzzle.cells[cell] + distance]) {
        if (state < 0 || state >= states) continue;
        const cells = puzzle.cells.slice();
        cells[cell] = state;
        const board = machine.pack(cells);
        pace(5000 + 100 * cells.length * machine.goals.length);
        if (machine.isForbidden(board)) continue;
        const finding = machine.isWon(board)
          ? { moves: [] }
          : findSolution({ ...puzzle, cells }, machine, pace, ANY_SOLUTION);
        if (!finding) return;
        if ('moves' in finding) yield [{ cell, state }];
      }
    }
  }
}
