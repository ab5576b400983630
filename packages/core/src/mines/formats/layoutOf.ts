import { fail } from '../../base/errors';
import type { MinesGame } from '../types';

export function layoutOf(game: MinesGame): readonly number[] {
  return game.layout ?? fail('impossible', 'The mines are not laid yet: reveal a cell first');
}
