import { divide, type Fraction } from './fraction';
import { decide, openPoint, ways } from './round';
import type { Bet, Bets, CrapsGame } from './types';

export const BETS: readonly Bet[] = ['pass', 'dontPass', 'odds'];

export const NO_BETS: Bets = { pass: 0, dontPass: 0, odds: 0 };

const TABLE_LIMIT = 1_000_000;

/** A bet may be set to any multiple of `step` from 0 to `max`. */
export interface BetLimits {
  readonly step: number;
  readonly max: number;
}

/** The chips on the table. */
export function staked({ pass, dontPass, odds }: Bets): number {
  return pass + dontPass + odds;
}

/** What the odds pay for each chip: the true odds against the point, or for it when laid. */
function oddsPayout(point: number, laid: boolean): Fraction {
  return laid ? divide(ways(point), ways(7)) : divide(ways(7), ways(point));
}

/** The most odds that may stand behind a bet, in steps that win whole chips, so none is rounded. */
export function oddsLimits({ pass, dontPass }: Bets, point: number): BetLimits {
  return {
    step: oddsPayout(point, dontPass > 0).denominator,
    // 3-4-5 times is as many times as the point has ways; laid, it is enough to win that much.
    max: pass * ways(point) + dontPass * ways(7),
  };
}

/** What `bet` may be set to now, or `undefined` if it cannot be changed. */
export function betLimits(game: CrapsGame, bet: Bet): BetLimits | undefined {
  const { chips, bets } = game;
  const point = openPoint(game);
  if (chips === null) return undefined;
  const affordable = chips + bets[bet];
  if (bet !== 'odds') {
    const otherSide = bet === 'pass' ? bets.dontPass : bets.pass;
    return point || otherSide ? undefined : { step: 1, max: Math.min(affordable, TABLE_LIMIT) };
  }
  if (!point || !staked(bets)) return undefined;
  const { step, max } = oddsLimits(bets, point);
  return { step, max: Math.min(max, affordable - (affordable % step)) };
}

/** What the bets win, or lose if negative, on a throw of `total` that ends the round. */
export function winnings(bets: Bets, point: number | null, total: number): number {
  const laid = bets.dontPass > 0;
  if (laid && total === 12) return 0;
  if ((decide(point, total) === 'won') === laid) return 0 - staked(bets);
  const line = bets.pass + bets.dontPass;
  if (!point) return line;
  const { numerator, denominator } = oddsPayout(point, laid);
  return line + (bets.odds * numerator) / denominator;
}
