import type { ChainGame, ChainSolution } from '@lights/core/chain';
import { runTask } from '../solving/runner';
import type { Searched, TaskOptions } from '../solving/useAnswer';

export const workplace = {
  spawn: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  load: () => import('./tasks'),
};

/**
 * Searches for the moves that score most, in a worker. It gives what the engine's `solve` does: the
 * best line found in `timeMs`, which is 1,000 by default.
 *
 * @example
 * ```tsx
 * import { solveChain, useAnswer } from '@lights/react';
 * import { create } from '@lights/react/core/chain';
 *
 * const game = create({ seed: 'monday' });
 *
 * export function BestScore() {
 *   const { answer } = useAnswer(game, solveChain);
 *   return <p>{answer ? `${answer.score} points can be had.` : 'Searching…'}</p>;
 * }
 * ```
 */
export function solveChain(
  game: ChainGame,
  options?: TaskOptions<ChainSolution>,
): Promise<Searched<ChainSolution>> {
  return runTask(workplace, 'solve', game, options);
}
