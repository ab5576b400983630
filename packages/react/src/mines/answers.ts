// What the hook asks of the worker. It loads with the first question.
import type { MinesGame, MinesHint } from '@lights/core/mines';
import { runTask } from '../solving/runner';
import type { Ask } from '../solving/useAnswer';
import { workplace } from './solver';

export const findHint: Ask<MinesGame, MinesHint | undefined, never> = (game, options) =>
  runTask(workplace, 'hint', game, options);

export const findChances: Ask<MinesGame, number[], never> = (game, options) =>
  runTask(workplace, 'chances', game, options);
