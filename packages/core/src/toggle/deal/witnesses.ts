import { touchersOf, type Equations } from '../solve/algebra/equations';
import type { Puzzle } from '../types';
import type { Judge } from './walker';

/**
 * A proof without algebra, for boards of any size. Each press is booked to a witness: a cell that
 * it makes one more state wrong. No press touches two witnesses, so each needs presses of its own.
 * It holds only where every press advances by one.
 */
export function witnessJudge({ goal, holes }: Puzzle, equations: Equations): Judge {
  const { pressCount, cellCount, starts, targets, modulus } = equations;
  const touchers = touchersOf(equations);
  const booked = new Uint8Array(cellCount);
  const touchesWitness = new Uint8Array(pressCount);
  const canBook = (cell: number): boolean => {
    if (booked[cell]) return booked[cell] < modulus - 1;
    for (let at = touchers.starts[cell]; at < touchers.starts[cell + 1]; at++) {
      if (touchesWitness[touchers.targets[at]]) return false;
    }
    return true;
  };

  let widest = 0;
  for (let press = 0; press < pressCount; press++) {
    widest = Math.max(widest, starts[press + 1] - starts[press]);
  }
  // To end in another state, all untouched cells must change. That is no shorter while half are.
  let room = goal === 'same' ? Math.floor((cellCount - holes.length) / (2 * widest)) : Infinity;
  return (press) => {
    for (let at = starts[press]; room && at < starts[press + 1]; at++) {
      const cell = targets[at];
      if (!canBook(cell)) continue;
      for (let from = touchers.starts[cell]; from < touchers.starts[cell + 1]; from++) {
        touchesWitness[touchers.targets[from]] = 1;
      }
      booked[cell]++;
      room--;
      return true;
    }
    return false;
  };
}
