import type { MinesGame, MinesHint, MinesMove, MinesView, MoveReview } from '@lights/core/mines';
import type { MovePlan } from '@lights/core/session';
import { runTask } from '../solving/runner';
import type { Ask, TaskOptions } from '../solving/useAnswer';
import type { Played } from './played';

const workplace = {
  spawn: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  load: () => import('./tasks'),
};

/**
 * Counts the exact chance of a mine for every cell of a view, in a worker. It gives what the
 * engine's `probabilities` does, and rejects where that throws.
 *
 * @example
 * ```tsx
 * import { MinesBoard, solveMines, useAnswer } from '@lights/react';
 * import { fromPositionText } from '@lights/react/core/mines';
 * import '@lights/react/styles.css';
 *
 * const position = fromPositionText('4x2x2\n01HH\n01HH');
 *
 * export function Chances() {
 *   return <MinesBoard game={position} chances={useAnswer(position, solveMines).answer} />;
 * }
 * ```
 */
export function solveMines(view: MinesView, options?: TaskOptions): Promise<number[]> {
  return runTask(workplace, 'probabilities', view, options);
}

/**
 * Finds the best move in a view, with its proof or its risk, in a worker. It gives what the
 * engine's `explain` does, and rejects where that throws. {@link MinesBoard} shows the answer as
 * its `hint`.
 */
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
