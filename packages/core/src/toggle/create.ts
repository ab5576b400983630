import { checkInteger, refuse } from '../check';
import type { Rules } from '../game';
import { createRandom } from '../random';
import { dealPar } from './deal/par';
import { dealAny } from './deal/uniform';
import { checkOptions } from './options';
import { play, status } from './rules';
import type { Puzzle, ToggleOptions } from './types';

export function create(options: ToggleOptions = {}): Puzzle {
  const puzzle = checkOptions(options);
  const { cells, par, seed } = options;
  const random = createRandom(seed);
  if (cells) return par === undefined ? puzzle : refuse('par', 'left out with cells', par);
  return {
    ...puzzle,
    cells:
      par === undefined
        ? dealAny(puzzle, random)
        : dealPar(puzzle, random, checkInteger('par', par, 1, 15e6)),
  };
}

export const rules: Rules<Puzzle, number, ToggleOptions> = {
  kind: 'toggle',
  create,
  play,
  status,
  revive: (stored) => checkOptions({ ...stored, cells: stored.cells ?? null }),
};
