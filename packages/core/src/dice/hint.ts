import type { DiceGame, DiceMove } from './rules';

export interface DiceHint {
  readonly move: DiceMove;
  readonly reason: 'only-move';
  /** The mean total of a throw. */
  readonly expected: number;
}

export function hint({ count, sides }: DiceGame): DiceHint {
  return { move: { type: 'roll' }, reason: 'only-move', expected: (count * (sides + 1)) / 2 };
}
