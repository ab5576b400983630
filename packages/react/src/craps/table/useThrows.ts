import { lastThrow, openPoint, type BetResult, type CrapsGame } from '@lights/core/craps';
import { useState } from 'react';
import { sum } from '../../dice/labels';

export interface Throws {
  readonly count: number;
  readonly point: number | null;
  /** Whether the last throw was made before the player's eyes, and did not come with a save. */
  readonly isLive: boolean;
  readonly pointBefore: number | null;
  /** The bets of the last throw that took any off the table. */
  readonly lastDecided: readonly BetResult[];
}

function follow(game: CrapsGame, before?: Throws): Throws {
  const count = sum(game.totals);
  const isLive = before?.count === count - 1;
  const decided = lastThrow(game).results.filter(({ outcome }) => outcome !== 'moved');
  return {
    count,
    point: openPoint(game),
    isLive,
    pointBefore: before?.point ?? null,
    lastDecided: isLive && !decided.length ? before.lastDecided : decided,
  };
}

/** What the table remembers from throw to throw, for its motion and for Repeat. */
export function useThrows(game: CrapsGame): Throws {
  const [seen, setSeen] = useState(() => follow(game));
  if (seen.count === sum(game.totals) && seen.point === openPoint(game)) return seen;
  const next = follow(game, seen);
  setSeen(next);
  return next;
}
