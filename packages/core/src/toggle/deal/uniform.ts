import { fail } from '../../base/errors';
import type { Random } from '../../base/random';
import { amountOf, cellOf, effectsOf, modulusOf, pressCount, statesOf } from '../rules/patterns';
import { advance, drawWonBoard, isWon, wasLit } from '../rules/rules';
import type { Puzzle } from '../types';

/**
 * Takes back each press a random number of times, from a won board. Every solvable board comes
 * from equally many such choices. Lit-only skips those that it forbids, and sweeps more often.
 */
export function dealAny(puzzle: Puzzle, random: Random): number[] {
  const { litOnly } = puzzle;
  const modulus = modulusOf(puzzle);
  const count = pressCount(puzzle);
  // Where any board is unsolved, at least half are, so 64 tries do. A large board needs fewer.
  for (let work = 0; work < 2e6;) {
    const cells = drawWonBoard(puzzle, random);
    // Many lit-only sweeps can always end on the all-lit board, so later tries make just one.
    for (let sweeps = litOnly && work < 3e5 ? 6 : 1; sweeps > 0; sweeps--) {
      for (let press = 0; press < count; press++) {
        const times = random.below(litOnly ? statesOf(puzzle, press) : modulus);
        if (!times || (litOnly && !canUndo(puzzle, cells, press, times))) continue;
        advance(puzzle, cells, press, modulus - times);
      }
    }
    if (!isWon({ ...puzzle, cells })) return cells;
    work += 3e4 + cells.length - puzzle.holes.length;
  }
  fail('impossible', 'These rules have no board to solve');
}

function canUndo(puzzle: Puzzle, cells: number[], cell: number, times: number): boolean {
  const own = effectsOf(puzzle, cell).find((effect) => cellOf(effect) === cell);
  return wasLit(cells[cell], own === undefined ? 0 : amountOf(own), statesOf(puzzle, cell), times);
}
