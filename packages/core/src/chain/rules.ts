import type { Rules } from '../game';
import { create, revive } from './create';
import { play, status } from './play';
import type { ChainGame, ChainOptions } from './types';

export const rules: Rules<ChainGame, number, ChainOptions> = {
  kind: 'chain',
  create,
  play,
  status,
  revive,
};
