import { fail } from '../../errors';
import type { Random } from '../../random';
import { touched } from '../patterns';
import { advance, goalCells, status, wasLit } from '../rules';
import type { Puzzle } from '../types';

/**
 * Takes back a random number of presses of each cell, from a won board. Every solvable board comes
 * from equally many such choices. Lit-only skips those that it forbids, and sweeps more often.
 */
export function dealAny(puzzle: Puzzle, random: Random): number[] {
  const { states } = puzzle;
  // Where any board is unsolved, at least half are, so 64 tries do. A large board needs fewer.
  for (let work = 0; work < 2e6;) {
    const cells = goalCells(puzzle, random.below(states));
    // Many lit-only sweeps can always end on the all-lit board, so later tries make just one.
    for (let sweeps = puzzle.litOnly && work < 3e5 ? 6 : 1; sweeps--;) {
      cells.forEach((state, cell) => {
        const times = random.below(states);
        if (
          times &&
          (!puzzle.litOnly || wasLit(state, touched(puzzle, cell).includes(cell), times))
        ) {
          advance(puzzle, cells, cell, states - times);
        }
      });
    }
    if (status({ ...puzzle, cells }) !== 'won') return cells;
    work += 3e4 + cells.length - puzzle.holes.length;
  }
  fail('impossible', 'These rules have no board to solve');
}
