import type { Rules } from '../game';
import { create, OPTION_NAMES, revive } from './create';
import { play, playAll, status } from './play';
import { checkShape } from './shape';
import type { ChainGame, ChainOptions } from './types';

/** Big Chain's rules as one object, which `createSession`, `verify` and the timeline take. */
export const rules: Rules<ChainGame, number, ChainOptions> = {
  kind: 'chain',
  create,
  play,
  playAll,
  status,
  revive,
  optionNames: OPTION_NAMES,
  boardOption: 'cells',
  optionsOf(game) {
    checkShape(game);
    const { rows, cols, colorCount, scoring } = game;
    return { rows, cols, colorCount, scoring };
  },
};
