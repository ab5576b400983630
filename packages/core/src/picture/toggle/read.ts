import { range } from '../../base/grid';
import { create } from '../../toggle/engine';
import { solve } from '../../toggle/solve/solve';
import type { Puzzle } from '../../toggle/types';
import { clarityOf } from '../clarity';
import { gather, nearestPair } from '../groups';
import { cellBoxes, sizeOf, type Lattice } from '../lattice/lattice';
import { surroundOf } from '../lattice/surround';
import { distance, nearestIndex } from '../looks';
import { mean, quantile } from '../numbers';
import type { Pixels } from '../pixels';
import type { Naming } from '../types';
import { findHoles } from './holes';
import { orderStates } from './polarity';
import { findStates, NOISE, ringsOf } from './states';

export function readToggle(pixels: Pixels, lattice: Lattice, givenStates?: number): Naming {
  const looks = cellBoxes(lattice).map((box) => ringsOf(pixels, box));
  const page = surroundOf(pixels, lattice);
  const { holes, unsure } = findHoles(pixels, lattice, looks, page);
  const isHole = new Set(holes);
  const tiles = looks.filter((_, cell) => !isHole.has(cell));
  const found = findStates(tiles, givenStates);
  const { order, isSure } = orderStates(found, page);
  const states = givenStates ?? Math.max(2, order.length);
  const cells = looks.map((look, cell) => (isHole.has(cell) ? 0 : nearestIndex(look, order)));
  const gap = found.length > 1 ? nearestPair(found)[2] : NOISE;
  const strays = looks.map((look, cell) =>
    isHole.has(cell) ? 0 : distance(look, order[cells[cell]]) / gap,
  );
  const odd = findOdd(strays, () => isSolvable({ ...sizeOf(lattice), cells, states, holes }));

  const names = cells.map((state, cell) => (isHole.has(cell) ? order.length : state));
  const groups = [...names];
  gather(looks, gap / 5, odd).forEach(({ members }, index) => {
    for (const cell of members) groups[cell] = order.length + Math.sign(holes.length) + index;
  });
  const maybeSwapped = !isSure || order.length !== states;
  const isDoubtful = new Set([...odd, ...unsure]);
  const regularity = (1 - odd.length / tiles.length) ** 2 * Math.max(0, 1 - 2 * mean(strays));
  const usualness =
    order.length === 1 ? (holes.length ? 0.3 : 0.15) : order.length === 2 || givenStates ? 1 : 0.6;
  return {
    cells,
    holes,
    states,
    groups,
    maybeSwapped,
    doubtful: range(cells.length).filter((cell) => maybeSwapped || isDoubtful.has(cell)),
    plausibility: regularity * usualness * clarityOf(pixels, lattice, names),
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

function isSolvable(board: Pick<Puzzle, 'rows' | 'cols' | 'cells' | 'states' | 'holes'>): boolean {
  const puzzle = create({ ...board, goal: 'same' });
  return solve(puzzle, { minimize: false }).solvable !== false;
}
