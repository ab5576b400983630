import type { MinesHint, MinesView } from '@lights/core/mines';
import { runTask } from '../solving/runner';
import type { TaskOptions } from '../solving/useAnswer';

export const workplace = {
  spawn: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  load: () => import('./tasks'),
};

/** `probabilities`, in a worker. */
export function solveMines(view: MinesView, options?: TaskOptions): Promise<number[]> {
  return runTask(workplace, 'probabilities', view, options);
}

/** `explain`, in a worker. */
export function explainMines(view: MinesView, options?: TaskOptions): Promise<MinesHint> {
  return runTask(workplace, 'explain', view, options);
}
