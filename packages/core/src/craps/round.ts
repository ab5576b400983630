import type { CrapsGame, Round } from './types';

export const TOTALS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export const POINTS: readonly number[] = [4, 5, 6, 8, 9, 10];

/** How many of the 36 throws of two dice make `total`. */
export function ways(total: number): number {
  return Math.max(0, 6 - Math.abs(total - 7));
}

/** What a throw of `total` does to the round. `point` is `null` on the come-out. */
export function decide(point: number | null, total: number): Round {
  if (point) return total === point ? 'won' : total === 7 ? 'lost' : 'playing';
  return total === 7 || total === 11 ? 'won' : total < 4 || total === 12 ? 'lost' : 'playing';
}

/** The point that the next throw is for, or `null` if it is a come-out. */
export function pointOf({ round, point }: CrapsGame): number | null {
  return round === 'playing' ? point : null;
}

/** The point that the throw after this one is for. */
export function pointAfter(point: number | null, total: number): number | null {
  return decide(point, total) === 'playing' ? (point ?? total) : null;
}
