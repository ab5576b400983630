import { indexesOf } from '../cells';
import { UNKNOWN } from '../reasoner';
import type { Survey } from './probabilities';
import { isInDoubt, NOISE, OUTSIDE, prospectOf, type Prospect } from './prospect';
import type { Outcome } from './suppose';

export interface Guess {
  readonly cell: number;
  /** Its unknown neighbours. */
  readonly near: readonly number[];
  /** The share of all layouts that it loses for nothing, since a toss-up would lose them anyway. */
  readonly tossUp: number;
}

/**
 * Sums up the position after a guess finds `mines` around it, in numbers that stay near 0 to 1 on
 * a board of any size. The network's weights were fitted to these very measures, in this order.
 */
export type Measure = (guess: Guess, mines: number, outcome: Outcome) => number[];

/** An unknown cell with no more unknown neighbours than a corner is a likely place to open. */
const NOOK_NEIGHBOURS = 3;
/** What a next guess is worth over its safety, if it is sure to decide other cells. */
const PROGRESS_BONUS = 0.3;
/** A next guess that is less safe than this is not told apart from none. */
const COIN_TOSS = 0.5;

export function createMeasure(survey: Survey): Measure {
  const { known, around } = survey;
  const chances = new Float64Array(known.length);
  const nooks: { cell: number; near: number }[] = [];
  for (const cell of indexesOf(known, UNKNOWN)) {
    chances[cell] = OUTSIDE;
    let near = 0;
    for (const step of around(cell)) if (known[cell + step] === UNKNOWN) near++;
    if (near > 0 && near <= NOOK_NEIGHBOURS) nooks.push({ cell, near });
  }

  return (guess, mines, outcome) => {
    const { outside, outsideChance: density, logLayouts } = outcome.odds;
    const frontier = writeChances(outcome, chances);
    chances[guess.cell] = 0;

    const safeCells: Prospect[] = [];
    const safeties = [COIN_TOSS, COIN_TOSS];
    const worths = [COIN_TOSS, COIN_TOSS];
    let certainMines = 0;
    let doubtful = 0;
    let variance = 0;
    for (const cell of frontier) {
      const chance = chances[cell];
      if (chance === 1) certainMines++;
      else if (chance) doubtful++;
      variance += chance * (1 - chance);
      if (1 - chance < COIN_TOSS - NOISE) continue;
      const prospect = prospectOf(cell, around, chances, density);
      if (!prospect.decides) continue;
      if (chance) {
        keepBestTwo(safeties, 1 - chance);
        keepBestTwo(worths, (1 - chance) * (1 + PROGRESS_BONUS * prospect.decides));
      } else safeCells.push(prospect);
    }

    const unexplored = isInDoubt(density) ? outside : 0;
    let nookOpenings = 0;
    let bestNook = 0;
    for (const { cell, near } of nooks) {
      if (!unexplored || chances[cell] !== OUTSIDE) continue;
      const opens = (1 - density) ** near;
      nookOpenings += opens;
      bestNook = Math.max(bestNook, opens);
    }

    chances[guess.cell] = OUTSIDE;
    for (const cell of frontier) chances[cell] = OUTSIDE;
    const outsideSafety = unexplored ? 1 - density : COIN_TOSS;
    return [
      // How much is left to do.
      level(unexplored + doubtful, 150),
      level(unexplored + doubtful, 15),
      level(unexplored, 10),
      unexplored ? Math.min(density, 0.5) : 0.2,
      level(Math.max(0, logLayouts), 6),
      level(doubtful, 15),
      level(variance, 3),
      level(certainMines, 2),
      // The next guess, should one be needed.
      safeties[0],
      Math.max(safeties[0], outsideSafety),
      Math.max(safeties[1], outsideSafety),
      worths[0],
      worths[1],
      bestNook,
      level(nookOpenings, 1),
      // This guess, and how much of a surprise its number is.
      survey.chances[guess.cell],
      guess.tossUp,
      around(guess.cell).length / 8,
      guess.near.length / 8,
      mines / 8,
      level(Math.max(0, -Math.log(outcome.chance)), 2),
      ...measureSafeCells(safeCells, density ? 0 : outside),
    ];
  };
}

/** Writes the chance of each cell on the outcome's frontier, and lists those cells. */
function writeChances({ tallies, odds }: Outcome, chances: Float64Array): number[] {
  const frontier: number[] = [];
  for (let region = 0; region < tallies.length; region++) {
    const { boxes } = tallies[region];
    for (let box = 0; box < boxes.length; box++) {
      for (const cell of boxes[box].cells) {
        chances[cell] = odds.boxes[region][box];
        frontier.push(cell);
      }
    }
  }
  return frontier;
}

/** How far the safe cells that can tell something are likely to lead. */
function measureSafeCells(prospects: readonly Prospect[], safeOutside: number): number[] {
  const count = prospects.length + safeOutside;
  const total = { inner: 0, watched: 0, beyond: 0, decides: 0 };
  let best = 0;
  let noneDecides = 1;
  let noneOpens = 1;
  for (const { watched, beyond, clears, decides } of prospects) {
    total.watched += watched;
    total.beyond += beyond;
    total.decides += decides;
    best = Math.max(best, decides);
    noneDecides *= 1 - decides;
    if (beyond) noneOpens *= 1 - clears;
    else total.inner++;
  }
  return [
    Math.min(count, 1),
    level(count, 3),
    level(total.inner, 1),
    level(total.watched, 6),
    level(total.beyond, 8),
    level(total.decides, 2),
    best,
    noneDecides,
    noneOpens,
  ];
}

/** Rises from 0 towards 1, and is halfway there at `half`. */
function level(amount: number, half: number): number {
  return amount / (amount + half);
}

function keepBestTwo(best: number[], value: number): void {
  best[1] = Math.max(best[1], Math.min(best[0], value));
  best[0] = Math.max(best[0], value);
}
