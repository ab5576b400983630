import { range } from '../../grid';
import { touched } from '../patterns';
import type { Puzzle } from '../types';
import type { Judge } from './par';

/**
 * A proof without algebra, for boards of any size. Each press is booked to a witness: a cell that
 * it makes one more state wrong. No press touches two witnesses, so each needs presses of its own.
 */
export function witnessJudge(puzzle: Puzzle, useful: number[]): Judge {
  const touchers = range(puzzle.rows * puzzle.cols).map((): number[] => []);
  const booked = touchers.map(() => 0);
  const touchesWitness = [...booked];
  let widest = 0;
  for (const press of useful) {
    const cells = touched(puzzle, press);
    widest = Math.max(widest, cells.length);
    for (const cell of cells) touchers[cell].push(press);
  }
  // To end in another state, all untouched cells must change. That is no shorter while half are.
  let room = puzzle.goal === 'same' ? booked.length - puzzle.holes.length : Infinity;
  return (press) => {
    for (const cell of touched(puzzle, press)) {
      const isFree = booked[cell]
        ? booked[cell] < puzzle.states - 1
        : !touchers[cell].some((other) => touchesWitness[other]);
      if (isFree) {
        for (const other of touchers[cell]) touchesWitness[other] = 1;
        booked[cell]++;
        return (room -= 2 * widest) >= 0;
      }
    }
    return false;
  };
}
