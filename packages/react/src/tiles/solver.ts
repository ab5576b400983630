import type { TilesGame, TilesHint } from '@lights/core/tiles';
import { runTask } from '../solving/runner';
import type { Ask } from '../solving/useAnswer';

const workplace = {
  spawn: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  load: () => import('./tasks'),
};

export const findHint: Ask<TilesGame, TilesHint | undefined, never> = (game, { signal }) =>
  runTask(workplace, 'hint', game, { signal });
