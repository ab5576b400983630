import { settle } from './settle';
import { checkState } from './state';
import type { BetResult, CrapsGame } from './types';

export interface ThrowReport {
  /** One for each bet that the throw touched, in the order of `SPOTS`. */
  readonly results: BetResult[];
  /** What they won in all, or lost if negative. */
  readonly net: number;
}

/** What the last throw did to the player's bets. The next move clears it, as it does `payout`. */
export function lastThrow(game: CrapsGame): ThrowReport {
  const { lastTable, faces, payout } = checkState(game);
  // A stored state may hold a payout without the bets that made it.
  if (!lastTable) return { results: [], net: payout ?? 0 };
  const { results } = settle(lastTable, faces);
  return { results, net: results.reduce((sum, { gain }) => sum + gain, 0) };
}
