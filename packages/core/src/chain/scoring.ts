import { checkCount, checkOneOf } from '../base/check';
import type { Scoring } from './types';

export const SCORINGS: readonly Scoring[] = ['pairs', 'standard', 'samegame1', 'samegame2'];

/**
 * Gives what a chain of `size` dots scores, without any bonus for an empty board. Fewer than two
 * dots are no chain, and score nothing.
 */
export function chainScore(scoring: Scoring, size: number): number {
  checkOneOf('scoring', scoring, SCORINGS);
  return checkCount('size', size) < 2 ? 0 : chainPoints(scoring, size);
}

/** The same for two dots or more, unchecked. */
export function chainPoints(scoring: Scoring, size: number): number {
  return scoring === 'pairs' ? size * (size - 1) : (size - (scoring === 'samegame1' ? 1 : 2)) ** 2;
}

/** What an empty board adds. */
export function clearBonus(scoring: Scoring): number {
  return scoring === 'standard' ? 1000 : 0;
}
