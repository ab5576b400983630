import { chanceOf } from './edges';
import { divide, type Fraction } from './fraction';
import { limitsOf, numberOf, type Closed } from './limits';
import { isOff } from './settle';
import { stakeOn, tableOf } from './stakes';
import { checkState } from './state';
import { checkSpot, ruleOf } from './table';
import type { BetName, CrapsGame, Spot } from './types';

/** All that a drawn table shows of one spot. {@link viewSpot} gives it. */
export interface SpotView extends Spot {
  /** How many chips stand on it. */
  readonly amount: number;
  /**
   * It can be set to 0, or to a multiple of `step` from `min` to `max`. This is `null` while the
   * spot is closed.
   */
  readonly limits: { readonly min: number; readonly max: number; readonly step: number } | null;
  /** Why its stake cannot change now, or `null` if it can. */
  readonly closed: Closed | null;
  /** What each chip wins. It is `null` for `'odds'` while there is no point. */
  readonly pays: Fraction | null;
  /** The totals that pay more than `pays`, as 2 and 12 do in the field. */
  readonly bonuses: { readonly total: number; readonly pays: Fraction }[];
  /** Whether it is off for this come-out, so that it can neither win nor lose. */
  readonly off: boolean;
  /**
   * The exact chance that chips left on it win; a push or a return is no win. It is `null` for
   * `'odds'` while there is no point.
   */
  readonly chance: Fraction | null;
}

/**
 * Gives one bet's stake, limits, pay and chance. With {@link SPOTS}, it is all that you need to
 * draw a table of your own.
 *
 * @example
 * ```ts
 * import { create, SPOTS, viewSpot } from '@lights/core/craps';
 *
 * const game = create({ chips: 100 });
 * for (const { bet, number } of SPOTS) {
 *   const { limits, closed } = viewSpot(game, bet, number);
 *   console.log(bet, number, limits ?? closed);
 * }
 * ```
 */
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
