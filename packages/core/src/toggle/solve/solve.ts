// Each question checks its input, and hands the puzzle to the one method that suits it.
import { checkBoolean } from '../../base/check';
import { inTime } from '../../base/pace';
import { checkPuzzle } from '../rules/checked';
import { isMechanism } from '../rules/mechanism';
import { isWon } from '../rules/rules';
import type { Correction, ListOptions, Puzzle, Solution, SolveOptions, ToggleHint } from '../types';
import { checkLimit, startEffort } from './base/effort';
import type { Method } from './base/method';
import { linear } from './linear/method';
import { lit } from './lit/method';
import { mechanism } from './mechanism/method';

function methodFor(puzzle: Puzzle): Method {
  if (isMechanism(puzzle)) return mechanism;
  return puzzle.litOnly ? lit : linear;
}

/** A shortest solution, or the proof that there is none. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solution {
  checkPuzzle(puzzle);
  const effort = startEffort(options);
  const minimize = checkBoolean('minimize', options.minimize ?? true);
  if (isWon(puzzle)) return { solvable: true, moves: [], optimal: true };
  return methodFor(puzzle).solve(puzzle, { ...effort, minimize, onProgress: options.onProgress });
}

/**
 * The next press of a solution, or `undefined` where the board is won or none is known. It reads no
 * clock, so it is the same on every machine, and `remaining` falls with each hint that is followed.
 */
export function hint(puzzle: Puzzle): ToggleHint | undefined {
  return isWon(checkPuzzle(puzzle)) ? undefined : methodFor(puzzle).hint(puzzle);
}

/**
 * Every way found to make a board solvable by changing the fewest cells. Nothing tells which of
 * them is the real slip. Empty for a board that can be solved as it is. For a mechanism, only
 * changes of one cell are tried.
 */
export function repairs(puzzle: Puzzle, options: ListOptions = {}): Correction[][] {
  checkPuzzle(puzzle);
  const effort = startEffort(options);
  const limit = checkLimit(options);
  if (isWon(puzzle) || !limit) return [];
  const found = new Map<string, Correction[]>();
  inTime(() => {
    for (const changes of methodFor(puzzle).repairs(puzzle, effort)) {
      if (found.set(JSON.stringify(changes), changes).size >= limit) break;
    }
  });
  return [...found.values()].sort((one, other) => {
    const differs = one.findIndex(({ cell }, at) => cell !== other[at].cell);
    return differs < 0 ? 0 : one[differs].cell - other[differs].cell;
  });
}
