import type { Unsolvable } from '@lights/core';
import { presses } from '../ui/words';
import type { Marks } from './EditorBoard';

/** A ring on each cell to press. `first` makes the next press stand out. */
export function solutionMarks(moves: readonly number[], first: boolean): Marks {
  const counts = new Map<number, number>();
  for (const cell of moves) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return [...counts].map(([cell, count]) => [
    cell,
    {
      'data-presses': count,
      'data-hint': (first && cell === moves[0]) || undefined,
      'aria-description': presses(count),
    },
  ]);
}

/** The cells of one proof, with their weights, and the cells that may have been entered wrongly. */
export function proofMarks(
  { proof }: Unsolvable,
  which: number,
  states: number,
  toCheck: readonly number[],
): Marks {
  const weights = proof.type === 'invariant' ? proof.invariants[which].weights : [];
  const suspects = new Set(toCheck);
  const cells = new Set([...suspects, ...weights.flatMap((weight, cell) => (weight ? cell : []))]);
  return [...cells].map((cell) => [
    cell,
    {
      'data-weight': weights[cell] ? (states > 2 ? `×${weights[cell]}` : '') : undefined,
      'data-suspect': suspects.has(cell) || undefined,
      'aria-description': [
        weights[cell] && `framed, weight ${weights[cell]}`,
        suspects.has(cell) && 'check this cell',
      ]
        .filter(Boolean)
        .join(', '),
    },
  ]);
}
