import type { ChainGame, ChainSolution } from '@lights/core/chain';
import { runTask } from '../solving/runner';
import type { Searched, TaskOptions } from '../solving/useAnswer';

export const workplace = {
  spawn: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  load: () => import('./tasks'),
};

/** `solve`, in a worker. */
export function solveChain(
  game: ChainGame,
  options?: TaskOptions<ChainSolution>,
): Promise<Searched<ChainSolution>> {
  return runTask(workplace, 'solve', game, options);
}
