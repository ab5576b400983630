import { revive, type DiceGame, type DiceMove } from './rules';

export interface DiceHint {
  readonly move: DiceMove;
  readonly reason: 'only-move';
  /** The mean total of a throw. */
  readonly expected: number;
}

export function hint(game: DiceGame): DiceHint {
  const { count, sides } = revive(game);
  return { move: { type: 'roll' }, reason: 'only-move', expected: (count * (sides + 1)) / 2 };
}
