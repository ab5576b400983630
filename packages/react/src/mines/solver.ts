import type { MinesGame, MinesHint, MinesView } from '@lights/core/mines';
import { runTask } from '../solving/runner';
import type { Ask, TaskOptions } from '../solving/useAnswer';

const workplace = {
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

export const findHint: Ask<MinesGame, MinesHint | undefined, never> = (game, { signal }) =>
  runTask(workplace, 'hint', game, { signal });

export const findChances: Ask<MinesGame, number[], never> = (game, options) =>
  runTask(workplace, 'chances', game, options);
