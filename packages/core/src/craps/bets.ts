import { limitsOf, type BetLimits } from './limits';
import { onLine, tableOf } from './stakes';
import { checkBets, checkState } from './state';
import { checkSpot } from './table';
import type { BetName, Bets, CrapsGame } from './types';

/** The chips on pass, don't pass and their odds. */
export function staked(bets: Bets): number {
  return onLine(checkBets(bets));
}

/** All the chips at stake. */
export function onTable(game: CrapsGame): number {
  const { bets, sideBets } = checkState(game);
  return sideBets.reduce((sum, { amount }) => sum + amount, onLine(bets));
}

/** What a bet may be set to now, or `undefined` if it cannot be changed. */
export function betLimits(
  game: CrapsGame,
  bet: BetName,
  number?: number | null,
): BetLimits | undefined {
  const state = checkState(game);
  const limits = limitsOf(tableOf(state), state.chips, checkSpot(bet, number));
  return typeof limits === 'string' ? undefined : limits;
}
