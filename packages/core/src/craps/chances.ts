import { add, divide, type Fraction } from './fraction';
import { decide, TOTALS, ways } from './round';
import { openPoint } from './rules';
import { checkState } from './state';
import type { CrapsGame, CrapsMove } from './types';

export interface CrapsHint {
  readonly move: CrapsMove;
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

/** The shooter's chance to win from here; after a win or a loss, to win the next round. */
export function winChance(game: CrapsGame): Fraction {
  return shooterChance(openPoint(game));
}

export interface TotalCount {
  readonly total: number;
  /** Its chance on one throw. */
  readonly chance: number;
  readonly thrown: number;
  readonly expected: number;
}

/** How often each total from 2 to 12 was thrown, and how often fair dice throw it on average. */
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

/** No bet gains on average, so the advice is always to throw. */
export function hint(game: CrapsGame): CrapsHint {
  const reason = openPoint(game) ? 'point' : 'come-out';
  return { move: { type: 'roll' }, reason, chance: winChance(game) };
}
