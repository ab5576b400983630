import { fail, isLightsError } from '../../errors';
import type { MinesGame } from '../types';

/** Runs a reader, so that a field that the rules refuse is blamed on the text, not on an option. */
export function readAs<T>(format: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!isLightsError(error) || error.code !== 'invalid-option') throw error;
    fail('invalid-text', `The ${format} cannot be read: ${error.message}`);
  }
}

export function layoutOf(game: MinesGame): readonly number[] {
  return game.layout ?? fail('impossible', 'The mines are not laid yet: reveal a cell first');
}
