import { readChain } from './chain';
import type { Request } from './input';
import type { Candidate } from './lattice/find';
import type { Lattice } from './lattice/lattice';
import { evenlyLit } from './light';
import { readMines } from './mines/read';
import type { Pixels } from './pixels';
import { readToggle } from './toggle/read';
import type { Naming } from './types';

const READERS = { toggle: readToggle, mines: readMines, chain: readChain };

export const MIN_PLAUSIBILITY = 0.2;

/** A grid, read as a board of the game. */
export interface Board {
  readonly lattice: Lattice;
  readonly naming: Naming;
  readonly score: number;
}

/** Reads each grid as a board of the game, and keeps the one that does best. */
export function choose(
  pixels: Pixels,
  candidates: readonly Candidate[],
  request: Request,
  minPlausibility: number,
): Board | undefined {
  let best: Board | undefined;
  for (const { lattice, weight } of candidates) {
    if (best && weight <= best.score) continue;
    const naming = READERS[request.kind](evenlyLit(pixels, lattice), lattice, request.states);
    const score = weight * naming.plausibility ** 2;
    if (naming.plausibility >= minPlausibility && (!best || score > best.score)) {
      best = { lattice, naming, score };
    }
  }
  return best;
}

export function withDoubts(board: Board, cells: readonly number[]): Board {
  const doubtful = [...new Set([...board.naming.doubtful, ...cells])];
  doubtful.sort((first, second) => first - second);
  return { ...board, naming: { ...board.naming, doubtful } };
}
