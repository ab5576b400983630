import { settle } from './settle';
import { checkState } from './state';
import type { BetResult, CrapsGame } from './types';

/** What one throw did to the player's bets. {@link lastThrow} gives it. */
export interface ThrowReport {
  /** One result for each bet that the throw decided or moved, in the order of {@link SPOTS}. */
  readonly results: BetResult[];
  /** What those bets won in all, or lost if it is negative. */
  readonly net: number;
}

/**
 * Tells what the last throw did to the player's bets, until the next move is made. A code or a
 * state in the first format, which had no side bets, gives a `net` but no results.
 */
export function lastThrow(game: CrapsGame): ThrowReport {
  const { lastTable, faces, payout } = checkState(game);
  // A stored state may hold a payout without the bets that made it.
  if (!lastTable) return { results: [], net: payout ?? 0 };
  const { results } = settle(lastTable, faces);
  return { results, net: results.reduce((sum, { gain }) => sum + gain, 0) };
}
