import type { Rules } from '../game';
import { create, OPTION_NAMES, revive } from './create';
import { play, status } from './play';
import type { ChainGame, ChainOptions } from './types';

export const rules: Rules<ChainGame, number, ChainOptions> = {
  kind: 'chain',
  create,
  play,
  status,
  revive,
  optionNames: OPTION_NAMES,
  boardOption: 'cells',
  optionsOf: ({ rows, cols, colorCount, scoring }) => ({ rows, cols, colorCount, scoring }),
};
