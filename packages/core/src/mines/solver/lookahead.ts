import { indexesOf } from '../cells';
import { UNKNOWN } from '../reasoner';
import { unlessTangled, type Spend } from './budget';
import { TUNE } from './endgame';
import { weigh, type Odds } from './odds';
import { unknownAround, type Clue } from './position';
import type { Survey } from './probabilities';
import { tallyClues, type Tally } from './tally';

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
      if ((1 - chances[cell]) * (1 + TUNE.progress) <= bestScore) break;
      const score = scoreGuess(survey, cell, regionOf, dead, bestScore, spend);
      if (score > bestScore) [best, bestScore] = [cell, score];
    }
  });
  return best;
}

/** Cells whose number is known beforehand: they and their unknown neighbours make up one clue. */
function findDead(survey: Survey): Set<number> {
  const dead = new Set<number>();
  for (const { cells } of survey.clues) {
    for (const cell of cells) {
      const near = unknownAround(survey, cell);
      const fillsClue = near.length === cells.length - 1 && near.every((n) => cells.includes(n));
      if (fillsClue || !near.length) dead.add(cell);
    }
  }
  return dead;
}

/** The safest cells that can tell something, safest first. */
function listCandidates(survey: Survey, regionOf: Map<number, Tally>, dead: Set<number>): number[] {
  const { chances } = survey;
  const bySafety = (a: number, b: number): number => chances[a] - chances[b];
  const frontier = [...regionOf.keys()].filter((cell) => chances[cell] < 1).sort(bySafety);
  const living = frontier.filter((cell) => !dead.has(cell)).slice(0, TUNE.most);
  const outsideSafety = survey.odds.outside ? 1 - survey.odds.outsideChance : 0;
  const safest = Math.max(living.length ? 1 - chances[living[0]] : 0, outsideSafety);
  if (!safest) return frontier.slice(0, 1);
  const candidates = living.filter((cell) => 1 - chances[cell] >= safest * TUNE.near);
  if (outsideSafety >= safest * TUNE.off) candidates.push(...outsideCandidates(survey, regionOf));
  return candidates.sort(bySafety);
}

/** Of the cells that touch no number: those likeliest to open, and those that watch the frontier. */
function outsideCandidates(survey: Survey, regionOf: Map<number, Tally>): Set<number> {
  const { known, around, chances } = survey;
  const opening: [number, number][] = [];
  const watching: [number, number][] = [];
  const onFrontier = new Uint8Array(known.length);
  for (const cell of regionOf.keys()) onFrontier[cell] = 1;
  for (const cell of indexesOf(known, UNKNOWN)) {
    if (onFrontier[cell]) continue;
    let opens = 1;
    let beyondOpens = 1;
    let watched = 0;
    for (const step of around(cell)) {
      if (known[cell + step]) continue;
      opens *= 1 - chances[cell + step];
      if (onFrontier[cell + step]) watched++;
      else beyondOpens *= 1 - chances[cell + step];
    }
    // A cell with no unknown neighbour tells nothing.
    keepBest(opening, cell, opens < 1 ? opens : 0, TUNE.zero);
    if (watched) keepBest(watching, cell, beyondOpens + opens / 100, TUNE.close);
  }
  return new Set([...opening, ...watching].map(([cell]) => cell));
}

function keepBest(best: [number, number][], cell: number, score: number, limit: number): void {
  let slot = best.length;
  while (slot && best[slot - 1][1] < score) slot--;
  if (slot >= limit) return;
  best.splice(slot, 0, [cell, score]);
  if (best.length > limit) best.pop();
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
    if ((survival + unseen) * (1 + TUNE.progress * (progress + unseen)) <= rival) return 0;
    if (unseen < 0.002) break;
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
  const score = (survival + unseen) * (1 + TUNE.progress * (progress + unseen));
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
  return 1 - lowest - TUNE.blend * ((second < 1 ? second : lowest) - lowest);
}
