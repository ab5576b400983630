import { stakeOn } from './stakes';
import { ruleOf, type BetRule } from './table';
import type { Spot, Table } from './types';

const TABLE_LIMIT = 1_000_000;

/** A bet may be set to any multiple of `step` from 0 to `max`. */
export interface BetLimits {
  /** The smallest amount that wins whole chips. */
  readonly step: number;
  /** The most that the house rules and the player's chips allow. */
  readonly max: number;
}

/**
 * Why the stake on a spot cannot change now:
 *
 * - `'no-betting'`: the game has no `chips`.
 * - `'needs-come-out'`: the bet is made only before a come-out.
 * - `'needs-point'`: the bet is made only while there is a point.
 * - `'needs-bet'`: odds have no bet to stand behind, or no come or don't come bet has moved to this
 *   number.
 * - `'other-side'`: the other of pass and don't pass stands.
 * - `'locked'`: a pass or come bet has its point.
 * - `'too-few-chips'`: the smallest bet is more than the chips in hand.
 */
export type Closed =
  | 'no-betting'
  | 'needs-come-out'
  | 'needs-point'
  | 'needs-bet'
  | 'other-side'
  | 'locked'
  | 'too-few-chips';

/** The number that decides a bet on this spot, once it has one. */
export function numberOf(table: Table, { number }: Spot, rule: BetRule): number | null {
  return rule.onLine ? table.point : number;
}

/** What may stand on a spot, in steps that win whole chips, so that none is rounded. */
export function capacity(
  table: Table,
  spot: Spot,
  rule = ruleOf(spot.bet, table.bets),
): BetLimits | Closed {
  const { needsPoint, excludes, behind, pays } = rule;
  const number = numberOf(table, spot, rule);
  if (needsPoint && !number && !table.point) return 'needs-point';
  if (excludes && table.bets[excludes]) return 'other-side';
  const most = behind
    ? stakeOn(table, behind.bet, spot.number) * behind.times(Number(number))
    : TABLE_LIMIT;
  if (!most) return 'needs-bet';
  const step = pays(number).denominator;
  return { step, max: most - (most % step) };
}

/** What a player with `chips` in hand may set a spot to now. */
export function limitsOf(table: Table, chips: number | null, spot: Spot): BetLimits | Closed {
  if (chips === null) return 'no-betting';
  const rule = ruleOf(spot.bet, table.bets);
  const stake = stakeOn(table, spot.bet, spot.number);
  if (rule.onItsPoint && numberOf(table, spot, rule)) {
    if (!stake) return rule.onLine ? 'needs-come-out' : 'needs-bet';
    return rule.onItsPoint === 'locked' ? 'locked' : { step: 1, max: stake };
  }
  const room = capacity(table, spot, rule);
  const affordable = chips + stake;
  if (typeof room === 'string' || affordable >= room.max) return room;
  return { step: room.step, max: affordable - (affordable % room.step) };
}
