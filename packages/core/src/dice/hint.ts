import { revive, type DiceGame, type DiceMove } from './rules';

/** The advice for dice, which is always to throw. */
export interface DiceHint {
  /** The throw, ready for {@link play}. */
  readonly move: DiceMove;
  /** There is no other move to choose. */
  readonly reason: 'only-move';
  /** The mean total of a throw. */
  readonly expected: number;
}

/**
 * Gives the throw, with the total to expect from it. It is there so that every engine has a `hint`.
 */
export function hint(game: DiceGame): DiceHint {
  const { count, sides } = revive(game);
  return { move: { type: 'roll' }, reason: 'only-move', expected: (count * (sides + 1)) / 2 };
}
