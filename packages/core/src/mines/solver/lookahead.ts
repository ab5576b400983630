import { unlessTangled, type Spend } from './budget';
import { listCandidates } from './candidates';
import { createMeasure, type Guess } from './measures';
import { estimateWin } from './network';
import { unknownAround } from './position';
import type { Survey } from './probabilities';
import { createSuppose, mapRegions } from './suppose';
import { weighTossUps } from './tossUps';

/** Numbers that are less likely than this, all together, are not worth a count. */
const NEGLIGIBLE = 0.004;
// A number not yet counted is taken to be little better than the best likely one that was.
const LIKELY = 0.05;
const HEADROOM = 1.03;

/** Rates the position after a guess finds `mines` around it. Self-play listens in with its own. */
export type Judge = (measures: number[], guess: Guess, mines: number) => number;

const byNetwork: Judge = (measures) => estimateWin(measures);

/** The guess with the best estimated chance to win, over all the numbers that it could show. */
export function lookAhead(survey: Survey, cols: number, spend: Spend, judge = byNetwork): number {
  const { chances } = survey;
  const regionOf = mapRegions(survey);
  const suppose = createSuppose(survey, regionOf, spend);
  const tossUps = unlessTangled(() => weighTossUps(survey, cols, suppose));
  const tossUpOf = (cell: number): number => tossUps?.get(cell) ?? 0;
  const safetyOf = (cell: number): number => (1 - chances[cell]) / (1 - tossUpOf(cell));
  const candidates = listCandidates(survey, regionOf, safetyOf);
  let best = candidates[0];
  // A cell that is either safe or in a toss-up cannot be bettered.
  if (candidates.length === 1 || safetyOf(best) > 1 - 1e-6) return best;
  const measure = createMeasure(survey);
  let bestScore = 0;
  let ceiling = 0;

  /** The chance to win if `cell` proves safe. Gives 0 as soon as that cannot beat `rival`. */
  const winAfter = (cell: number, rival: number): number => {
    const guess = { cell, near: unknownAround(survey, cell), tossUp: tossUpOf(cell) };
    let unseen = 1;
    let wins = 0;
    for (const mines of likeliestFirst(survey, guess.near)) {
      if (wins + unseen * ceiling < rival) return 0;
      if (unseen < NEGLIGIBLE) break;
      const outcome = suppose([cell], guess.near, mines);
      if (!outcome) continue;
      const win = judge(measure(guess, mines, outcome), guess, mines);
      if (outcome.chance > LIKELY) ceiling = Math.max(ceiling, win * HEADROOM);
      const share = outcome.chance / (1 - chances[cell]);
      unseen -= share;
      wins += share * win;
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

/** The numbers of mines that `cells` may hold, so ordered that a poor guess shows itself early. */
function likeliestFirst({ chances }: Survey, cells: readonly number[]): number[] {
  const expected = cells.reduce((sum, cell) => sum + chances[cell], 0) - 0.2;
  return [...cells.keys(), cells.length].sort(
    (a, b) => Math.abs(a - expected) - Math.abs(b - expected),
  );
}
