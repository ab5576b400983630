import type { Spend } from './budget';
import { weigh, type Odds } from './odds';
import type { Clue } from './position';
import type { Survey } from './probabilities';
import { tallyClues, type Tally } from './tally';

/** A position that may come about, counted. */
export interface Outcome {
  readonly tallies: readonly Tally[];
  readonly odds: Odds;
  /** How likely it is. */
  readonly chance: number;
}

/** Counts the position in which `safe` cells hold no mine, and `cells` hold `mines`. */
export type Suppose = (
  safe: readonly number[],
  cells: readonly number[],
  mines: number,
) => Outcome | undefined;

/** The region of each cell on the frontier. */
export function mapRegions({ tallies }: Survey): Map<number, Tally> {
  const regionOf = new Map<number, Tally>();
  for (const tally of tallies) {
    for (const box of tally.boxes) for (const cell of box.cells) regionOf.set(cell, tally);
  }
  return regionOf;
}

/** Only the regions that a supposition touches are counted again. */
export function createSuppose(survey: Survey, regionOf: Map<number, Tally>, spend: Spend): Suppose {
  return (safe, cells, mines) => {
    const touched = new Set([...safe, ...cells].map((cell) => regionOf.get(cell)));
    const clues: Clue[] = [];
    for (const tally of touched) {
      for (const clue of tally?.clues ?? []) {
        const rest = clue.cells.filter((cell) => !safe.includes(cell));
        clues.push({ source: clue.source, cells: rest, mines: clue.mines });
      }
    }
    clues.push({ source: safe[0], cells, mines });
    const changed = tallyClues(clues, spend);
    if (!Array.isArray(changed)) return undefined;
    const tallies = survey.tallies.filter((tally) => !touched.has(tally)).concat(changed);
    const odds = weigh(tallies, survey.unknown - safe.length, survey.mines, spend);
    return odds && { tallies, odds, chance: Math.exp(odds.logLayouts - survey.odds.logLayouts) };
  };
}
