import type { Puzzle } from '@lights/core';

/** The most states that any cell has. */
export function mostStates({ states }: Pick<Puzzle, 'states'>): number {
  return typeof states === 'number' ? states : Math.max(...states);
}
