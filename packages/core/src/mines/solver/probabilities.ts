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
 * The exact chance of a mine for every cell, with all layouts that fit the view equally likely.
 * Open cells have 0. Throws `impossible` if no layout fits, and `too-tangled` if time runs out.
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
