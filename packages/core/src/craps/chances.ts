import { checkOneOf } from '../check';
import { BETS, NO_BETS, oddsLimits, winnings } from './bets';
import { add, divide, type Fraction } from './fraction';
import { decide, openPoint, POINTS, TOTALS, ways } from './round';
import type { Bet, CrapsGame, CrapsMove } from './types';

export interface CrapsHint {
  readonly move: CrapsMove;
  readonly reason: 'come-out' | 'point';
  /** The shooter's chance to win the round that this throw belongs to. */
  readonly chance: Fraction;
}

/** The exact mean of `value` over the throws that can end a round from `point`. */
function mean(
  point: number | null,
  value: (point: number | null, total: number) => number,
): Fraction {
  let sum = divide(0, 1);
  let throws = 0;
  for (const total of TOTALS) {
    const goesOn = decide(point, total) === 'playing';
    // Once there is a point, a throw that decides nothing changes nothing.
    if (goesOn && point) continue;
    const part = goesOn ? mean(total, value) : divide(value(point, total), 1);
    sum = add(sum, divide(part.numerator * ways(total), part.denominator));
    throws += ways(total);
  }
  return divide(sum.numerator, sum.denominator * throws);
}

/** The shooter's chance to win from here; after a win or a loss, to win the next round. */
export function winChance(game: CrapsGame): Fraction {
  return mean(openPoint(game), (point, total) => Number(decide(point, total) === 'won'));
}

/** The share of a bet that the house keeps in the long run, from the rules that pay it. */
export function houseEdge(bet: Bet): Fraction {
  if (checkOneOf('bet', bet, BETS) !== 'odds') {
    return mean(null, (point, total) => 0 - winnings({ ...NO_BETS, [bet]: 1 }, point, total));
  }
  // What full odds add to the loss of the bet before them, over both sides and every point.
  let loss = divide(0, 1);
  let stakes = 0;
  for (const side of ['pass', 'dontPass']) {
    for (const point of POINTS) {
      const line = { ...NO_BETS, [side]: 1 };
      const backed = { ...line, odds: oddsLimits(line, point).max };
      const extraLoss = (_: unknown, total: number): number =>
        winnings(line, point, total) - winnings(backed, point, total);
      loss = add(loss, mean(point, extraLoss));
      stakes += backed.odds;
    }
  }
  return divide(loss.numerator, loss.denominator * stakes);
}

export interface TotalCount {
  readonly total: number;
  /** Its chance on one throw. */
  readonly chance: number;
  readonly thrown: number;
  readonly expected: number;
}

/** How often each total from 2 to 12 was thrown, and how often fair dice throw it on average. */
export function tally({ totals }: CrapsGame): TotalCount[] {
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
