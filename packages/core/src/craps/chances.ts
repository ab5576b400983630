import { add, divide, type Fraction } from './fraction';
import { decide, TOTALS, ways } from './round';
import { openPoint } from './rules';
import { checkState } from './state';
import type { CrapsGame, CrapsMove } from './types';

/** The advice for craps, which is always to throw. */
export interface CrapsHint {
  /** The throw, ready for {@link play}. */
  readonly move: CrapsMove;
  /** Whether the throw is a come-out, or is made for a point. */
  readonly reason: 'come-out' | 'point';
  /** The shooter's chance to win the round that this throw belongs to. */
  readonly chance: Fraction;
}

function shooterChance(point: number | null): Fraction {
  let sum = divide(0, 1);
  let throws = 0;
  for (const total of TOTALS) {
    const round = decide(point, total);
    // Once there is a point, a throw that decides nothing changes nothing.
    if (round === 'playing' && point) continue;
    const part = round === 'playing' ? shooterChance(total) : divide(Number(round === 'won'), 1);
    sum = add(sum, divide(part.numerator * ways(total), part.denominator));
    throws += ways(total);
  }
  return divide(sum.numerator, sum.denominator * throws);
}

/**
 * Gives the shooter's exact chance to win from here or, after a win or a loss, to win the next
 * round.
 */
export function winChance(game: CrapsGame): Fraction {
  return shooterChance(openPoint(game));
}

/** How often one total of the two dice has come. {@link tally} gives these. */
export interface TotalCount {
  /** The total, from 2 to 12. */
  readonly total: number;
  /** Its chance on one throw, from 0 to 1. */
  readonly chance: number;
  /** How often it was thrown in this game. */
  readonly thrown: number;
  /** How often fair dice give it in as many throws, on average. */
  readonly expected: number;
}

/**
 * Gives how often each total from 2 to 12 was thrown, and how often fair dice throw it on average.
 */
export function tally(game: CrapsGame): TotalCount[] {
  const { totals } = checkState(game);
  const rolls = totals.reduce((sum, count) => sum + count);
  return TOTALS.map((total, index) => ({
    total,
    chance: ways(total) / 36,
    thrown: totals[index],
    expected: (rolls * ways(total)) / 36,
  }));
}

/** Gives the throw and the shooter's chance. No bet gains on average, so it never advises one. */
export function hint(game: CrapsGame): CrapsHint {
  const reason = openPoint(game) ? 'point' : 'come-out';
  return { move: { type: 'roll' }, reason, chance: winChance(game) };
}
