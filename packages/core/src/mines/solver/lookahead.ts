import { unlessTangled, type Spend } from './budget';
import { findDead, listCandidates } from './candidates';
import { unknownAround } from './position';
import type { Survey } from './probabilities';
import { createSuppose, mapRegions, type Outcome, type Suppose } from './suppose';
import { weighTossUps } from './tossUps';

/** What a guess gains if it brings many safe moves. Each one brings a quarter of what is left. */
const PROGRESS_BONUS = 0.22;
const BONUS_LEFT = 0.75;
const SECOND_BEST_SHARE = 0.2;
/** Numbers that are less likely than this, all together, are not worth a count. */
const NEGLIGIBLE = 0.002;

/** The guess with the best chance to survive both itself and the move after it. */
export function lookAhead(survey: Survey, cols: number, spend: Spend): number {
  const { chances } = survey;
  const regionOf = mapRegions(survey);
  const suppose = createSuppose(survey, regionOf, spend);
  const dead = findDead(survey);
  const tossUps = unlessTangled(() => weighTossUps(survey, cols, suppose));
  const gainOf = (cell: number): number => 1 / (1 - (tossUps?.get(cell) ?? 0));
  const safetyOf = (cell: number): number => (1 - chances[cell]) * gainOf(cell);
  const candidates = listCandidates(survey, regionOf, dead, safetyOf);
  let best = candidates[0];
  let bestScore = 0;
  // A cell that is either safe or in a toss-up cannot be bettered.
  if (candidates.length === 1 || safetyOf(best) > 1 - 1e-6) return best;
  // Out of time, the best so far will do.
  unlessTangled(() => {
    for (const cell of candidates) {
      if (safetyOf(cell) * (1 + PROGRESS_BONUS) <= bestScore) break;
      const gain = gainOf(cell);
      const score = gain * scoreGuess(survey, cell, suppose, dead, bestScore / gain);
      if (score > bestScore) [best, bestScore] = [cell, score];
    }
  });
  return best;
}

/** Counts the position after each number that `cell` could show. Gives 0 if it cannot beat `rival`. */
function scoreGuess(
  survey: Survey,
  cell: number,
  suppose: Suppose,
  dead: Set<number>,
  rival: number,
): number {
  const near = unknownAround(survey, cell);
  // The likeliest numbers first, so that a poor guess shows itself early.
  const expected = near.reduce((sum, other) => sum + survey.chances[other], 0) - 0.2;
  const numbers = [...near.keys(), near.length].sort(
    (a, b) => Math.abs(a - expected) - Math.abs(b - expected),
  );
  let unseen = 1 - survey.chances[cell];
  let score = 0;
  let outcomes = 0;
  for (const mines of numbers) {
    if (score + unseen * (1 + PROGRESS_BONUS) <= rival) return 0;
    if (unseen < NEGLIGIBLE) break;
    const outcome = suppose([cell], near, mines);
    if (!outcome) continue;
    outcomes++;
    unseen -= outcome.chance;
    score += outcome.chance * rateOutcome(outcome, dead);
  }
  // A cell that can show only one number is a risk for nothing.
  return (score + unseen) / (outcomes > 1 ? 1 : 2);
}

/** Over 1 if useful cells are safe; else mostly the best safety, and partly the second best. */
function rateOutcome({ tallies, odds }: Outcome, dead: Set<number>): number {
  let lowest = odds.outside ? odds.outsideChance : 1;
  let second = lowest;
  let safe = lowest ? 0 : odds.outside;
  for (let region = 0; region < tallies.length; region++) {
    const { boxes } = tallies[region];
    for (let box = 0; box < boxes.length; box++) {
      const chance = odds.boxes[region][box];
      if (chance > second) continue;
      for (const cell of boxes[box].cells) {
        if (dead.has(cell)) continue;
        if (!chance) safe++;
        second = Math.max(lowest, Math.min(second, chance));
        lowest = Math.min(lowest, chance);
      }
    }
  }
  if (safe) return 1 + PROGRESS_BONUS * (1 - BONUS_LEFT ** safe);
  if (lowest === 1) return 0.5;
  return 1 - lowest - SECOND_BEST_SHARE * ((second < 1 ? second : lowest) - lowest);
}
