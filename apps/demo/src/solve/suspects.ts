import { statesOf, type Puzzle, type Unsolvable } from '@lights/core';
import { solveToggle, type TaskOptions } from '@lights/react';

const MAX_TRIES = 300;

export interface Mystery {
  readonly puzzle: Puzzle;
  readonly answer: Unsolvable;
}

/**
 * The cells to check. Where one change is enough, the solver names one such cell, but the slip may
 * as well be in any other that would do: so on a small board each is tried.
 */
export async function findSuspects(
  { puzzle, answer }: Mystery,
  { signal }: TaskOptions,
): Promise<number[]> {
  const { cells, holes } = puzzle;
  const states = statesOf(puzzle, 0);
  const named = answer.repair.map(({ cell }) => cell);
  if (named.length !== 1 || cells.length * (states - 1) > MAX_TRIES) return named;
  const suspects = new Set(named);
  for (const [cell, state] of cells.entries()) {
    for (let by = 1; by < states && !suspects.has(cell) && !holes.includes(cell); by++) {
      const changed = { ...puzzle, cells: cells.with(cell, (state + by) % states) };
      const { solvable } = await solveToggle(changed, { signal, minimize: false, timeMs: 50 });
      if (solvable) suspects.add(cell);
    }
  }
  return [...suspects];
}
