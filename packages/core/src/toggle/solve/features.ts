import { fail } from '../../base/errors';
import { partsGiven } from '../rules/patterns';
import { picturesOf } from '../rules/rules';
import type { Puzzle } from '../types';

/** With any of these, presses do not simply add up round the cells. */
export const NOT_LINEAR = [
  'ends',
  'reversible',
  'forbidden',
  'when',
  'repeat',
  'cycles',
  'set',
] as const;

type Feature = (typeof NOT_LINEAR)[number] | 'several goals';

/** Refuses a question by the names of those of `features` that the puzzle has. */
export function refuseFeatures(
  question: string,
  puzzle: Puzzle,
  features: readonly Feature[],
): void {
  const presses = (puzzle.buttons ?? puzzle.effects ?? []).map(partsGiven);
  const found = features.filter((feature) => {
    if (feature === 'several goals') return picturesOf(puzzle).length > 1;
    return feature in puzzle
      ? !!puzzle[feature as keyof Puzzle]
      : presses.some((parts) => feature in parts);
  });
  const names = found.map((feature) => (feature === 'ends' ? 'ends that stop' : feature));
  if (found.length)
    fail('invalid-option', `${question} is not for a puzzle with ${names.join(', ')}`);
}
