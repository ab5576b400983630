import type { Correction, Puzzle, Solution, Solved, ToggleOptions } from '@lights/core';
import { runTask } from '../solving/runner';
import type { Ask, Searched, TaskOptions } from '../solving/useAnswer';

const workplace = {
  spawn: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  load: () => import('./tasks'),
};

/**
 * Runs the engine's `solve` in a worker, so that the page stays responsive. `timeMs` is 5,000 by
 * default, and with `minimize: false` the first solution found is enough.
 *
 * @example
 * ```ts
 * import { solveToggle } from '@lights/react';
 * import { create } from '@lights/react/core';
 *
 * const solution = await solveToggle(create({ rows: 39, cols: 39, goal: 'off' }), {
 *   signal: AbortSignal.timeout(60_000),
 *   onProgress: ({ moves }) => console.log('Best so far:', moves.length),
 * });
 * console.log(solution.solvable);
 * ```
 */
export function solveToggle(
  puzzle: Puzzle,
  options?: TaskOptions<Solved> & { readonly minimize?: boolean | undefined },
): Promise<Searched<Solution>> {
  return runTask(workplace, 'solve', puzzle, options);
}

/**
 * Runs the engine's `repairs` in a worker. It lists the ways to make a board solvable by changing
 * the fewest cells, up to `limit` of them, which is 100 by default.
 */
export function repairToggle(
  puzzle: Puzzle,
  options?: TaskOptions & { readonly limit?: number | undefined },
): Promise<Correction[][]> {
  return runTask(workplace, 'repairs', puzzle, options);
}

export const dealSlowly: Ask<ToggleOptions, Puzzle, never> = (options, { signal }) =>
  runTask(workplace, 'create', options, { signal });
