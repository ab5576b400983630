import type { MinesGame, MinesHint, MinesMove, MinesView, MoveReview } from '@lights/core/mines';
import type { MovePlan } from '@lights/core/session';
import { runTask } from '../solving/runner';
import type { Ask, TaskOptions } from '../solving/useAnswer';
import type { Played } from './played';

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

export const playSlowly: Ask<MovePlan<MinesGame, MinesMove>, MinesGame, never> = (
  plan,
  { signal },
) => runTask(workplace, 'playPlan', plan, { signal });

export const judgeAll: Ask<Played, MoveReview[], never> = (played, options) =>
  runTask(workplace, 'reviewAll', played, options);

export const judgeLast: Ask<Played, MoveReview, never> = (played, options) =>
  runTask(workplace, 'reviewLast', played, options);
