import type { Puzzle, Solution, Solved } from '@lights/core';
import { runTask } from '../solving/runner';
import type { TaskOptions } from '../solving/useAnswer';

const workplace = {
  spawn: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  load: () => import('./tasks'),
};

/** `solve`, in a worker. */
export function solveToggle(
  puzzle: Puzzle,
  options?: TaskOptions<Solved> & { readonly minimize?: boolean },
): Promise<Solution> {
  return runTask(workplace, 'solve', puzzle, options);
}
