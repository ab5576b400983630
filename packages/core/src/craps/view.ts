import { chanceOf } from './edges';
import { divide, type Fraction } from './fraction';
import { limitsOf, numberOf, type Closed } from './limits';
import { isOff } from './settle';
import { stakeOn, tableOf } from './stakes';
import { checkState } from './state';
import { checkSpot, ruleOf } from './table';
import type { BetName, CrapsGame, Spot } from './types';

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
