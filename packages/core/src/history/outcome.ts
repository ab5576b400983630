import { fingerprint } from '../base/equal';
import type { Game, Rules } from '../game';

/** The game after a slow move, kept so that the move is worked out only once. */
export interface Outcome<G> {
  /** How many moves come before it. */
  readonly at: number;
  readonly game: G;
  /** Ties `game` to the move, and to the game before it. */
  readonly print: number;
}

export function outcomeOf<G>(at: number, before: G, move: unknown, game: G): Outcome<G> {
  return { at, game, print: fingerprint([before, move, game]) };
}

/** The game that a stored outcome holds. For a damaged one it gives none, and the move is replayed. */
export function readOutcome<G extends Game, Move>(
  rules: Rules<G, Move>,
  stored: Outcome<G> | undefined,
  before: G,
  move: Move,
): G | undefined {
  if (!stored?.game || stored.print !== fingerprint([before, move, stored.game])) return undefined;
  return rules.revive(stored.game);
}
