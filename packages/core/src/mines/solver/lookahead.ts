import { unlessTangled } from './budget';
import type { Forecast } from './forecast';
import { estimateWin, FITTED } from './network';

// A number not yet counted is taken to be little better than the best likely one that was.
const LIKELY = 0.05;
const HEADROOM = 1.03;

/** The guess with the best estimated chance to win, over all the numbers that it could show. */
export function lookAhead(forecast: Forecast, network = FITTED): number {
  const { chances, candidates, safetyOf, sequelsOf } = forecast;
  let best = candidates[0];
  // A cell that is either safe or in a toss-up cannot be bettered.
  if (candidates.length === 1 || safetyOf(best) > 1 - 1e-6) return best;
  let bestScore = 0;
  let ceiling = 0;

  /** The chance to win if `cell` proves safe. Gives 0 as soon as that cannot beat `rival`. */
  const winAfter = (cell: number, rival: number): number => {
    if (ceiling < rival) return 0;
    let unseen = 1;
    let wins = 0;
    for (const { chance, measures } of sequelsOf(cell)) {
      const win = estimateWin(measures, network);
      if (chance > LIKELY) ceiling = Math.max(ceiling, win * HEADROOM);
      const share = chance / (1 - chances[cell]);
      unseen -= share;
      wins += share * win;
      if (wins + unseen * ceiling < rival) return 0;
    }
    return wins / (1 - unseen);
  };

  // Out of time, the best so far will do.
  unlessTangled(() => {
    for (const cell of candidates) {
      const score = safetyOf(cell) * winAfter(cell, bestScore / safetyOf(cell));
      if (score > bestScore) [best, bestScore] = [cell, score];
    }
  });
  return best;
}
