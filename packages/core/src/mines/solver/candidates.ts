import { indexesOf } from '../cells';
import { UNKNOWN } from '../reasoner';
import { unknownAround } from './position';
import type { Survey } from './probabilities';
import type { Tally } from './tally';

// How near to the safest cell's safety a candidate must come, and how many of each kind are tried.
const NEAR_SAFEST = 0.87;
const MAX_ON_FRONTIER = 16;
const MAX_OPENING = 4;
const MAX_WATCHING = 10;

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
export function listCandidates(
  survey: Survey,
  regionOf: Map<number, Tally>,
  safetyOf: (cell: number) => number,
): number[] {
  const { chances } = survey;
  const dead = findDead(survey);
  const bySafety = (a: number, b: number): number => safetyOf(b) - safetyOf(a);
  const frontier = [...regionOf.keys()].filter((cell) => chances[cell] < 1).sort(bySafety);
  const living = frontier.filter((cell) => !dead.has(cell)).slice(0, MAX_ON_FRONTIER);
  const outsideSafety = survey.odds.outside ? 1 - survey.odds.outsideChance : 0;
  const safest = Math.max(living.length ? safetyOf(living[0]) : 0, outsideSafety);
  if (!safest) return frontier.slice(0, 1);
  const candidates = living.filter((cell) => safetyOf(cell) >= safest * NEAR_SAFEST);
  if (outsideSafety >= safest * NEAR_SAFEST) {
    candidates.push(...outsideCandidates(survey, regionOf));
  }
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
    keepBest(opening, cell, opens < 1 ? opens : 0, MAX_OPENING);
    if (watched) keepBest(watching, cell, beyondOpens + opens / 100, MAX_WATCHING);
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
