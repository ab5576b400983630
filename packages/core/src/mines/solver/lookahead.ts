import { unlessTangled, type Spend } from './budget';
import { findDead, listCandidates } from './candidates';
import { weigh, type Odds } from './odds';
import { unknownAround, type Clue } from './position';
import type { Survey } from './probabilities';
import { tallyClues, type Tally } from './tally';

/** What a guess gains if it is sure to bring a safe move. */
const PROGRESS_BONUS = 0.1;
const SECOND_BEST_SHARE = 0.2;
/** Numbers that are less likely than this, all together, are not worth a count. */
const NEGLIGIBLE = 0.002;

/** The guess with the best chance to survive both itself and the move after it. */
export function lookAhead(survey: Survey, spend: Spend): number {
  const { chances } = survey;
  const regionOf = new Map<number, Tally>();
  for (const tally of survey.tallies) {
    for (const box of tally.boxes) for (const cell of box.cells) regionOf.set(cell, tally);
  }
  const dead = findDead(survey);
  const candidates = listCandidates(survey, regionOf, dead);
  let best = candidates[0];
  let bestScore = 0;
  // Out of time, the best so far will do.
  unlessTangled(() => {
    for (const cell of candidates.length > 1 ? candidates : []) {
      if ((1 - chances[cell]) * (1 + PROGRESS_BONUS) <= bestScore) break;
      const score = scoreGuess(survey, cell, regionOf, dead, bestScore, spend);
      if (score > bestScore) [best, bestScore] = [cell, score];
    }
  });
  return best;
}

/** Counts the position after each number that `cell` could show. Gives 0 if it cannot beat `rival`. */
function scoreGuess(
  survey: Survey,
  cell: number,
  regionOf: Map<number, Tally>,
  dead: Set<number>,
  rival: number,
  spend: Spend,
): number {
  const near = unknownAround(survey, cell);
  const touched = new Set([cell, ...near].map((other) => regionOf.get(other)));
  const untouched = survey.tallies.filter((tally) => !touched.has(tally));
  const clues: Clue[] = [];
  for (const tally of touched) {
    for (const clue of tally?.clues ?? []) {
      const { source, cells, mines } = clue;
      clues.push(
        cells.includes(cell) ? { source, cells: cells.filter((c) => c !== cell), mines } : clue,
      );
    }
  }
  // The likeliest numbers first, so that a poor guess shows itself early.
  const expected = near.reduce((sum, other) => sum + survey.chances[other], 0) - 0.2;
  const numbers = [...near.keys(), near.length].sort(
    (a, b) => Math.abs(a - expected) - Math.abs(b - expected),
  );
  let unseen = 1 - survey.chances[cell];
  let survival = 0;
  let progress = 0;
  let outcomes = 0;
  for (const mines of numbers) {
    if ((survival + unseen) * (1 + PROGRESS_BONUS * (progress + unseen)) <= rival) return 0;
    if (unseen < NEGLIGIBLE) break;
    const changed = tallyClues([...clues, { source: cell, cells: near, mines }], spend);
    if (!Array.isArray(changed)) continue;
    const tallies = untouched.concat(changed);
    const odds = weigh(tallies, survey.unknown - 1, survey.mines, spend);
    if (!odds) continue;
    const chance = Math.exp(odds.logLayouts - survey.odds.logLayouts);
    const safety = nextSafety(tallies, odds, dead);
    outcomes++;
    unseen -= chance;
    survival += chance * safety;
    if (safety === 1) progress += chance;
  }
  const score = (survival + unseen) * (1 + PROGRESS_BONUS * (progress + unseen));
  // A cell that can show only one number is a risk for nothing.
  return outcomes > 1 ? score : score / 2;
}

/** 1 if a useful cell is safe; else mostly the best safety, and partly the second best. */
function nextSafety(tallies: readonly Tally[], odds: Odds, dead: Set<number>): number {
  let lowest = odds.outside ? odds.outsideChance : 1;
  let second = lowest;
  for (let region = 0; region < tallies.length; region++) {
    const { boxes } = tallies[region];
    for (let box = 0; box < boxes.length; box++) {
      const chance = odds.boxes[region][box];
      if (chance >= second) continue;
      for (const cell of boxes[box].cells) {
        if (dead.has(cell)) continue;
        second = Math.max(lowest, Math.min(second, chance));
        lowest = Math.min(lowest, chance);
      }
    }
  }
  if (!lowest) return 1;
  if (lowest === 1) return 0.5;
  return 1 - lowest - SECOND_BEST_SHARE * ((second < 1 ? second : lowest) - lowest);
}
