import { limitsOf, type BetLimits } from './limits';
import { onLine, tableOf } from './stakes';
import { checkBets, checkState } from './state';
import { checkSpot } from './table';
import type { BetName, Bets, CrapsGame } from './types';

/** Adds up the chips on pass, don't pass and their odds. {@link onTable} counts every bet. */
export function staked(bets: Bets): number {
  return onLine(checkBets(bets));
}

/** Adds up the chips of every bet that stands. They are not part of `game.chips`. */
export function onTable(game: CrapsGame): number {
  const { bets, sideBets } = checkState(game);
  return sideBets.reduce((sum, { amount }) => sum + amount, onLine(bets));
}

/**
 * Gives what a bet may be set to now, or `undefined` if the rules let nobody change it.
 * {@link viewSpot} also tells why.
 */
export function betLimits(
  game: CrapsGame,
  bet: BetName,
  number?: number | null,
): BetLimits | undefined {
  const state = checkState(game);
  const limits = limitsOf(tableOf(state), state.chips, checkSpot(bet, number));
  return typeof limits === 'string' ? undefined : limits;
}
