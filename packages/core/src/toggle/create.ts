import { checkInteger, refuse } from '../check';
import type { Rules } from '../game';
import { createRandom } from '../random';
import { dealPar } from './deal/par';
import { checkOptions } from './options';
import type { Puzzle, ToggleOptions } from './types';
import { rulesWithoutPar } from './withoutPar';

/** A puzzle on the given `cells`, or a deal that can be solved and is not won. */
export function create(options: ToggleOptions = {}): Puzzle {
  if (options?.par === undefined) return rulesWithoutPar.create(options);
  const { cells, par, seed } = options;
  const puzzle = checkOptions(options);
  if (cells) refuse('par', 'left out with cells', par);
  return {
    ...puzzle,
    cells: dealPar(puzzle, createRandom(seed), checkInteger('par', par, 1, 15e6)),
  };
}

export const rules: Rules<Puzzle, number, ToggleOptions> = { ...rulesWithoutPar, create };
