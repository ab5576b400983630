import { checkGame } from '../../base/check';
import { checkOptions } from './options';
import type { Puzzle } from '../types';

/** The fields that every puzzle has. */
export const FIELDS = [
  'kind',
  'rows',
  'cols',
  'states',
  'pattern',
  'wrap',
  'holes',
  'litOnly',
  'goal',
  'cells',
] satisfies (keyof Puzzle)[];

const sound = new WeakSet<Puzzle>();

/** Notes a puzzle that the engine made, so that it is never checked. */
export function trust(puzzle: Puzzle): Puzzle {
  sound.add(puzzle);
  return puzzle;
}

/** Checks every field, and gives a clean copy. */
export function revive(stored: Puzzle): Puzzle {
  checkGame(stored, 'toggle', FIELDS);
  return trust(checkOptions(stored));
}

/** Every public function starts here. A puzzle never changes, so it is checked only once. */
export function checkPuzzle(puzzle: Puzzle): Puzzle {
  if (sound.has(puzzle)) return puzzle;
  revive(puzzle);
  return trust(puzzle);
}
