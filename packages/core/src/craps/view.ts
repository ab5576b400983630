import { chanceOf } from './edges';
import { divide, type Fraction } from './fraction';
import { limitsOf, numberOf, type Closed } from './limits';
import { isOff, settle } from './settle';
import { stakeOn, tableOf } from './stakes';
import { checkState } from './state';
import { checkSpot, ruleOf } from './table';
import type { BetName, BetResult, CrapsGame, Spot } from './types';

/** All that a drawn table shows of a spot. */
export interface SpotView extends Spot {
  /** The chips on it. */
  readonly amount: number;
  /** It can be set to 0, or to a multiple of `step` from `min` to `max`. `null` while closed. */
  readonly limits: { readonly min: number; readonly max: number; readonly step: number } | null;
  readonly closed: Closed | null;
  /** What each chip wins. `null` for `'odds'` while there is no point. */
  readonly pays: Fraction | null;
  /** The totals that pay something else. */
  readonly bonuses: { readonly total: number; readonly pays: Fraction }[];
  /** Whether it can neither win nor lose on the next throw. */
  readonly off: boolean;
  /** The exact chance that chips left on it win. `null` for `'odds'` while there is no point. */
  readonly chance: Fraction | null;
}

export interface ThrowReport {
  /** One for each bet that the throw touched, in the order of `SPOTS`. */
  readonly results: BetResult[];
  /** What they won in all, or lost if negative. */
  readonly net: number;
}

export function viewSpot(game: CrapsGame, bet: BetName, number?: number | null): SpotView {
  const state = checkState(game);
  const spot = checkSpot(bet, number);
  const table = tableOf(state);
  const rule = ruleOf(bet, table.bets);
  const decidedBy = numberOf(table, spot, rule);
  const isKnown = !rule.behind || decidedBy !== null;
  const found = limitsOf(table, state.chips, spot);
  const limits = typeof found === 'string' || found.max > 0 ? found : 'too-few-chips';
  return {
    ...spot,
    amount: stakeOn(table, bet, spot.number),
    limits: typeof limits === 'string' ? null : { min: limits.step, ...limits },
    closed: typeof limits === 'string' ? limits : null,
    pays: isKnown ? rule.pays(decidedBy) : null,
    bonuses: Object.entries(rule.bonuses ?? {}).map(([total, pays]) => ({
      total: Number(total),
      pays: divide(pays, 1),
    })),
    off: isOff(rule, table.point),
    chance: isKnown ? chanceOf(rule, decidedBy, table.point) : null,
  };
}

/** What the last throw did to the player's bets. The next move clears it, as it does `payout`. */
export function lastThrow(game: CrapsGame): ThrowReport {
  const { lastTable, faces, payout } = checkState(game);
  // A stored state may hold a payout without the bets that made it.
  if (!lastTable) return { results: [], net: payout ?? 0 };
  const { results } = settle(lastTable, faces);
  return { results, net: results.reduce((sum, { gain }) => sum + gain, 0) };
}
