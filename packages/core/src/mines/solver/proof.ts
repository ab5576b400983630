import { HIDDEN, squaredDistance, stepsAround } from '../cells';
import type { MinesView } from '../types';
import { unlessTangled, type Spend } from './budget';
import { weigh } from './odds';
import { readView, toPosition } from './position';
import { tallyClues } from './tally';

export interface Proof {
  readonly numbers: number[];
  /** Whether it also takes the total of mines. */
  readonly counts: boolean;
}

/**
 * The numbers that prove a safe cell safe: the nearest that are enough, less each one that can be
 * spared. If time runs out the proof is still sound, but may be longer than it need be.
 */
export function prove(view: MinesView, safe: number, spend: Spend): Proof {
  const all = numbersByDistance(view, safe);
  const refutes = (numbers: readonly number[], counts: boolean): boolean => {
    spend(view.cells.length);
    const reading = readView(view, numbers);
    reading.settle(safe, 1);
    const { clues, unknown, mines } = toPosition(reading);
    const tallies = tallyClues(clues, spend);
    return !Array.isArray(tallies) || (counts && !weigh(tallies, unknown, mines, spend));
  };
  let numbers = all;
  let counts = true;
  unlessTangled(() => {
    for (let length = 8; counts; length *= 2) {
      const nearest = all.slice(0, length);
      if (refutes(nearest, false)) [numbers, counts] = [nearest, false];
      if (length >= all.length) break;
    }
    for (let at = numbers.length - 1; at >= 0; at--) {
      const fewer = numbers.filter((_, index) => index !== at);
      if (refutes(fewer, counts)) numbers = fewer;
    }
  });
  return { numbers: numbers.sort((a, b) => a - b), counts };
}

/** The open cells that touch a hidden one, nearest to `origin` first. */
function numbersByDistance(view: MinesView, origin: number): number[] {
  const { cells, cols } = view;
  const around = stepsAround(view);
  const distance = (cell: number): number => squaredDistance(cell, origin, cols);
  const numbers: number[] = [];
  cells.forEach((shown, cell) => {
    if (shown >= 0 && around(cell).some((step) => cells[cell + step] === HIDDEN)) {
      numbers.push(cell);
    }
  });
  return numbers.sort((a, b) => distance(a) - distance(b));
}
