import type { Puzzle, Solution, Solved, ToggleHint } from '@lights/core';
import { isMechanism, type HintContext } from '@lights/core/internal';
import type { Searched, TaskOptions } from '../solving/useAnswer';
import { solveToggle } from './solver';

// States are immutable, so an answer holds for as long as its state lives.
const answers = new WeakMap<Puzzle, Solution>();

/**
 * The solution of `puzzle` where no search is needed. After a press from the last solution, the
 * rest of it still holds: so marks stay put, and hints end in a win even where none is proven.
 */
export function knownSolution(
  puzzle: Puzzle,
  last: HintContext<Puzzle, number>['last'],
): Solution | undefined {
  const earlier = last?.cause === 'move' && answers.get(last.before);
  if (earlier && earlier.solvable && !answers.has(puzzle)) {
    const at = earlier.moves.indexOf(last.move as number);
    if (puzzle.litOnly || isMechanism(puzzle) ? at === 0 : at >= 0) {
      answers.set(puzzle, { ...earlier, moves: earlier.moves.filter((_, index) => index !== at) });
    }
  }
  return answers.get(puzzle);
}

export async function findSolution(
  puzzle: Puzzle,
  options: TaskOptions<Solved>,
): Promise<Solution> {
  const solution: Searched<Solution> = answers.get(puzzle) ?? (await solveToggle(puzzle, options));
  // A hurried search that proved nothing must not pass for a full one.
  const isFinal = !(options.timeMs || solution.cut) || (solution.solvable && solution.optimal);
  if (isFinal && !answers.has(puzzle)) answers.set(puzzle, solution);
  return solution;
}

export function findPar(puzzle: Puzzle, options: TaskOptions<Solved>): Promise<Solution> {
  return findSolution(puzzle, { ...options, background: true });
}

export async function findHint(
  puzzle: Puzzle,
  { last, signal }: HintContext<Puzzle, number>,
): Promise<ToggleHint | undefined> {
  const solution = knownSolution(puzzle, last) ?? (await findSolution(puzzle, { signal }));
  if (!solution.solvable) return undefined;
  const { moves, optimal } = solution;
  return { move: moves[0], remaining: moves.length, optimal };
}
