import { lastThrow, openPoint, play, type BetResult, type CrapsGame } from '@lights/core/craps';
import { useState } from 'react';
import { sum } from '../../dice/labels';
import type { History } from '../types';
import { view } from './betting';

export interface Throws {
  readonly count: number;
  readonly point: number | null;
  /** Whether the last throw was made before the player's eyes, and did not come with a save. */
  readonly isLive: boolean;
  readonly pointBefore: number | null;
  /** The bets of the last throw that took any off the table. */
  readonly lastDecided: readonly BetResult[];
}

/** The bets that the last move took off the table, if it was a throw that took any. */
function takenDown(game: CrapsGame): BetResult[] | undefined {
  const hasStayed = (result: BetResult): boolean =>
    (result.bet === 'place' || result.bet === 'hard') && view(game, result).amount > 0;
  const gone = lastThrow(game).results.filter(
    (result) => result.outcome !== 'moved' && !hasStayed(result),
  );
  return gone.length ? gone : undefined;
}

function lastTakenDown({ start, moves }: History): BetResult[] | undefined {
  let game = start;
  let last = takenDown(start);
  for (const move of moves) {
    game = play(game, move);
    last = takenDown(game) ?? last;
  }
  return last;
}

/** What the table remembers from throw to throw, for its motion and for Repeat. */
export function useThrows(game: CrapsGame, getHistory?: () => History): Throws {
  function follow(before?: Throws): Throws {
    const count = sum(game.totals);
    const isLive = before?.count === count - 1;
    const earlier = (): readonly BetResult[] | undefined =>
      isLive ? before.lastDecided : getHistory && lastTakenDown(getHistory());
    return {
      count,
      point: openPoint(game),
      isLive,
      pointBefore: before?.point ?? null,
      lastDecided: takenDown(game) ?? earlier() ?? [],
    };
  }

  const [seen, setSeen] = useState(follow);
  if (seen.count === sum(game.totals) && seen.point === openPoint(game)) return seen;
  const next = follow(seen);
  setSeen(next);
  return next;
}
