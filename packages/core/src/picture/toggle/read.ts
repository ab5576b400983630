import { range } from '../../base/grid';
import { create } from '../../toggle/engine';
import { solve } from '../../toggle/solve/solve';
import { clarityOf } from '../clarity';
import { gather, nearestPair } from '../groups';
import { cellBoxes, sizeOf, type Lattice } from '../lattice/lattice';
import { distance, nearestIndex } from '../looks';
import { mean, quantile } from '../numbers';
import type { Pixels } from '../pixels';
import type { Naming } from '../types';
import { orderStates, surroundOf } from './polarity';
import { findStates, NOISE, ringsOf } from './states';

export function readToggle(pixels: Pixels, lattice: Lattice, givenStates?: number): Naming {
  const looks = cellBoxes(lattice).map((box) => ringsOf(pixels, box));
  const found = findStates(looks, givenStates);
  const { order, isSure } = orderStates(found, surroundOf(pixels, lattice));
  const states = givenStates ?? Math.max(2, order.length);
  const cells = looks.map((look) => nearestIndex(look, order));
  const gap = found.length > 1 ? nearestPair(found)[2] : NOISE;
  const strays = looks.map((look, cell) => distance(look, order[cells[cell]]) / gap);
  const odd = findOdd(strays, () => isSolvable(lattice, cells, states));

  const groups = [...cells];
  gather(looks, gap / 5, odd).forEach(({ members }, index) => {
    for (const cell of members) groups[cell] = order.length + index;
  });
  const maybeSwapped = !isSure || order.length !== states;
  const regularity = (1 - odd.length / cells.length) ** 2 * Math.max(0, 1 - 2 * mean(strays));
  const usualness = order.length === 1 ? 0.15 : order.length === 2 || givenStates ? 1 : 0.6;
  return {
    cells,
    states,
    groups,
    maybeSwapped,
    doubtful: maybeSwapped ? range(cells.length) : odd,
    plausibility: regularity * usualness * clarityOf(pixels, lattice, cells),
  };
}

/**
 * The cells that stray far from their state's look, as a share of the way to the next. A misread
 * cell often leaves a board with no solution, so on such a board less is enough.
 */
function findOdd(strays: readonly number[], hasSolution: () => boolean): number[] {
  const usual = quantile(strays, 0.75);
  const beyond = (limit: number): number[] =>
    range(strays.length).filter((cell) => strays[cell] > limit);
  const clear = beyond(Math.min(0.42, 0.2 + 2 * usual));
  const slight = beyond(0.1 + 1.5 * usual);
  return slight.length > clear.length && !hasSolution() ? slight : clear;
}

function isSolvable(lattice: Lattice, cells: number[], states: number): boolean {
  const puzzle = create({ ...sizeOf(lattice), cells, states, goal: 'same' });
  return solve(puzzle, { minimize: false }).solvable !== false;
}
