import type { Rules } from '../game';
import { createRandom } from '../random';
import { dealAny } from './deal/uniform';
import { checkOptions } from './options';
import { play, status } from './rules';
import type { Puzzle, ToggleOptions } from './types';

/** `rules`, but blind to `par`, for a page that loads that dealer only when it is needed. */
export const rulesWithoutPar: Rules<Puzzle, number, Omit<ToggleOptions, 'par'>> = {
  kind: 'toggle',
  create(options = {}) {
    const puzzle = checkOptions(options);
    const random = createRandom(options.seed);
    return options.cells ? puzzle : { ...puzzle, cells: dealAny(puzzle, random) };
  },
  play,
  status,
  revive: (stored) => checkOptions({ ...stored, cells: stored.cells ?? null }),
};
