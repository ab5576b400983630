import { LEVELS, type MinesGame } from '@lights/core/mines';
import type { Snapshot } from '@lights/core/session';
import { fingerprint } from '@lights/core/internal';
import { results } from '../storage/results';
import { recordRound } from '../storage/rounds';

/** The name of a board's level, which its result and its rounds are kept under. */
export function levelOf({ rows, cols, mines, noGuess }: MinesGame): string {
  const [level = `${cols}x${rows}/${mines}-mines`] =
    Object.entries(LEVELS).find(
      ([, at]) => at.rows === rows && at.cols === cols && at.mines === mines,
    ) ?? [];
  return `mines/${level}${noGuess ? '/no-guessing' : ''}`;
}

/** Notes what the move just made means for the player's record. */
export function recordMove(snapshot: Snapshot<MinesGame, unknown>): void {
  const { game, start, last, status, helped, playedMs, firstTry } = snapshot;
  const level = levelOf(game);
  if (status === 'won' && firstTry)
    results.put(level, { measure: 'time', value: playedMs, helped });
  // Mines that are laid from the start are those of a restarted board, which has had its turn.
  if (start.layout) return;
  const deal = fingerprint(start);
  if (status === 'won') recordRound(level, deal, helped ? 'helped' : 'won');
  else if (status === 'lost') recordRound(level, deal, 'lost');
  else if (last && game.layout && !last.before.layout) recordRound(level, deal, 'begun');
}
