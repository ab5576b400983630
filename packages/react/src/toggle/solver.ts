import {
  rules,
  type Change,
  type Puzzle,
  type Solution,
  type Solved,
  type ToggleOptions,
} from '@lights/core';
import type { SlowDeals } from '../game/types';
import { runTask } from '../solving/runner';
import type { Searched, TaskOptions } from '../solving/useAnswer';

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
): Promise<Change[][]> {
  return runTask(workplace, 'repairs', puzzle, options);
}

/** Every par of a two-state board of this size is dealt well within a frame. */
const QUICK_CELLS = 25;

export const slowDeals: SlowDeals<Puzzle, ToggleOptions> = {
  isSlow(options) {
    if (options.par === undefined && !options.unique) return false;
    const { cells, states, litOnly } = rules.sketch?.(options) ?? rules.create(options);
    return cells.length > QUICK_CELLS || states !== 2 || litOnly;
  },
  deal: (options, work) => runTask(workplace, 'create', options, work),
};
