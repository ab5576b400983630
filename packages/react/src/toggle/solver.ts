import type { Correction, Puzzle, Solution, Solved, ToggleOptions } from '@lights/core';
import { runTask } from '../solving/runner';
import type { Ask, Searched, TaskOptions } from '../solving/useAnswer';

const workplace = {
  spawn: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  load: () => import('./tasks'),
};

/** `solve`, in a worker. */
export function solveToggle(
  puzzle: Puzzle,
  options?: TaskOptions<Solved> & { readonly minimize?: boolean | undefined },
): Promise<Searched<Solution>> {
  return runTask(workplace, 'solve', puzzle, options);
}

/** `repairs`, in a worker. */
export function repairToggle(
  puzzle: Puzzle,
  options?: TaskOptions & { readonly limit?: number | undefined },
): Promise<Correction[][]> {
  return runTask(workplace, 'repairs', puzzle, options);
}

export const dealSlowly: Ask<ToggleOptions, Puzzle, never> = (options, { signal }) =>
  runTask(workplace, 'create', options, { signal });
