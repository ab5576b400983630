import { fail } from '../errors';
import type { Rules } from '../game';
import { createRandom } from '../random';
import { checkOptions } from './options';
import { advance, goalCells, play, status } from './rules';
import type { Puzzle, ToggleOptions } from './types';

export function create(options: ToggleOptions = {}): Puzzle {
  const puzzle = checkOptions(options);
  const random = createRandom(options.seed);
  if (options.cells) return puzzle;
  for (let tries = 0; tries < 64; tries++) {
    const cells = goalCells(puzzle, random.below(puzzle.states));
    cells.forEach((_, cell) => advance(puzzle, cells, cell, random.below(puzzle.states)));
    if (status({ ...puzzle, cells }) !== 'won') return { ...puzzle, cells };
  }
  fail('impossible', 'These rules leave nothing to solve');
}

export const rules: Rules<Puzzle, number, ToggleOptions> = {
  kind: 'toggle',
  create,
  play,
  status,
  revive: (stored) => checkOptions({ ...stored, cells: stored.cells ?? null }),
};
