import { fail } from '../../base/errors';
import { MINE, UNKNOWN } from '../reasoner';
import type { MinesView } from '../types';
import { checkView } from '../view';
import { startBudget, type SolverOptions, type Spend } from './budget';
import { denoise } from './denoise';
import { fittingTotals, weigh, type Odds } from './odds';
import { readView, toPosition, type Position } from './position';
import { tallyClues, type Tally } from './tally';

/** A position with all its layouts counted. */
export interface Survey extends Position {
  readonly tallies: readonly Tally[];
  readonly odds: Odds;
  /** The chance of a mine, for every cell. */
  readonly chances: number[];
}

/**
 * Gives the exact chance of a mine, from 0 to 1, for every cell. All layouts that fit the view
 * count as equally likely, and flags play no part. An open cell has 0, only a certain cell has
 * exactly 0 or 1, and equal chances are equal numbers.
 *
 * If no layout fits, it throws `impossible` and names the place or the total that is wrong. If the
 * count runs out of time or memory, it throws `too-tangled`.
 *
 * @example
 * ```ts
 * import { fromPositionText, probabilities } from '@lights/core/mines';
 *
 * console.log(probabilities(fromPositionText('4x1x1\nH1HH'))); // [0.5, 0, 0.5, 0]
 * ```
 */
export function probabilities(view: MinesView, options: SolverOptions = {}): number[] {
  const spend = startBudget(options);
  return survey(view, toPosition(readView(checkView(view))), spend).chances;
}

export function survey({ cols, mines }: MinesView, position: Position, spend: Spend): Survey {
  const tallies = tallyClues(position.clues, spend);
  if (!Array.isArray(tallies)) {
    const place = `row ${Math.floor(tallies.source / cols) + 1}, column ${(tallies.source % cols) + 1}`;
    fail('impossible', `No layout of mines fits the numbers around ${place}`);
  }
  const odds = weigh(tallies, position.unknown, position.mines, spend);
  if (!odds) {
    const total = mines === 1 ? '1 mine' : `${mines} mines`;
    const found = mines - position.mines;
    const fitting = fittingTotals(tallies, position.unknown, spend)
      .map(([from, to]) => (from < to ? `${found + from} to ${found + to}` : found + from))
      .join(' or ');
    fail(
      'impossible',
      `No layout fits these numbers with a total of ${total}. They fit a total of ${fitting}`,
    );
  }
  const clean = denoise([odds.outsideChance, ...odds.boxes.flat()]);
  const outsideChance = clean.get(odds.outsideChance) as number;
  const chances: number[] = [];
  for (let cell = 0; cell < position.known.length; cell++) {
    const known = position.known[cell];
    chances.push(known === UNKNOWN ? outsideChance : known === MINE ? 1 : 0);
  }
  tallies.forEach(({ boxes }, region) => {
    boxes.forEach(({ cells }, box) => {
      for (const cell of cells) chances[cell] = clean.get(odds.boxes[region][box]) as number;
    });
  });
  return { ...position, tallies, odds, chances };
}
