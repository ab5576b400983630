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

/**
 * Finds a shortest solution, or a proof that there is none. Where it has not proven its answer the
 * shortest, `optimal` is false. Among the shortest solutions it looks for the fewest runs, where a
 * run is one move made one or more times in a row; under `litOnly` it does not.
 *
 * It has these limits:
 *
 * - The shortest is proven on every square `plus` board up to 100×100. 79×79 and 95×95 need a
 *   `timeMs` of a minute, now and then more, and about 300 MB.
 * - Most presses follow from others, and the equations for the rest must fit in about 140 MB. That
 *   is 23,000 such presses with two states, and 10,000 with sixteen. Each hole or `null` in the
 *   goal adds about one.
 * - The first solution may take ten seconds, whatever lower `timeMs` is given.
 * - With many more presses than cells, short solutions are looked for first. With 60 buttons that
 *   finds any of up to about eight presses, and longer ones where each button touches few cells.
 * - A search under `litOnly` holds about a million boards, on up to 10,000 cells.
 * - For a mechanism it gives `{ solvable: null }` when `timeMs` is up or 12 million boards have
 *   been tried. It holds fewer where a board takes more than 60 bits, and stays within 300 MB.
 * - For a mechanism of more than about a million boards, the runs may not be the fewest. If all its
 *   cells wrap, `optimal` may be false too.
 *
 * @throws `too-tangled` where the equations do not fit in memory, as do the other functions that
 * need them, or where the time for a first solution runs out.
 * @throws `invalid-option` for a `puzzle` that is malformed, or a `timeMs` below 0. A puzzle that
 * has no solution is no error.
 *
 * @example
 * ```ts
 * import { create, solve } from '@lights/core';
 *
 * const solution = solve(create({ preset: 'classic', par: 6 }));
 * if (solution.solvable) console.log(solution.moves.length, solution.optimal); // 6 true
 * ```
 */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solution {
  checkPuzzle(puzzle);
  const effort = startEffort(options);
  const minimize = checkBoolean('minimize', options.minimize ?? true);
  if (isWon(puzzle)) return { solvable: true, moves: [], optimal: true };
  return methodFor(puzzle).solve(puzzle, { ...effort, minimize, onProgress: options.onProgress });
}

/**
 * Gives the next press of a solution, or `undefined` where the board is won or no solution is
 * known. It reads no clock, so it is the same on every machine, and `remaining` falls with each
 * hint that is followed.
 *
 * It may prove less than {@link solve} does with a long `timeMs`, as on 79×79 and 95×95. For a
 * mechanism it does about as much work as `solve` does in five seconds, and answers only from a
 * solution that is proven the shortest.
 *
 * @example
 * ```ts
 * import { create, hint, play } from '@lights/core';
 *
 * let puzzle = create({ preset: 'classic' });
 * for (let next = hint(puzzle); next; next = hint(puzzle)) puzzle = play(puzzle, next.move);
 * console.log(puzzle.cells); // all 0
 * ```
 */
export function hint(puzzle: Puzzle): ToggleHint | undefined {
  return isWon(checkPuzzle(puzzle)) ? undefined : methodFor(puzzle).hint(puzzle);
}

/**
 * Lists every way found to make a board solvable by changing the fewest cells. Nothing tells which
 * of them is the cell that was copied wrongly, so let the player check each against the real
 * puzzle.
 *
 * The list is empty for a board that can be solved as it is. When `timeMs` is up, it holds what was
 * found by then. For a mechanism, only changes of one cell are tried.
 *
 * @example
 * ```ts
 * import { decode, repairs } from '@lights/core';
 *
 * for (const changes of repairs(decode('X..../...../...../...../.....'))) console.log(changes);
 * ```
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
