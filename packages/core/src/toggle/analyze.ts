import { UNHURRIED } from './solver/pace';
import { buildSystem, systemOf } from './solver/system';
import type { Analysis, Puzzle } from './types';

export function analyze(puzzle: Puzzle): Analysis {
  const { states, cells, holes } = puzzle;
  const { quietPlaces, echelon } = systemOf(puzzle, UNHURRIED);
  // Modulo 4 or 6, pivots may be multiples of each other. Modulo a prime, they never are.
  const nullities = [2, 3, 5, 7, 11, 13]
    .filter((prime) => states % prime === 0)
    .map((prime) =>
      prime === states || !quietPlaces.length
        ? quietPlaces.length
        : buildSystem({ ...puzzle, states: prime }, UNHURRIED).quietPlaces.length,
    );
  return {
    cellCount: cells.length - holes.length,
    nullity: Math.max(...nullities),
    quietFactors: quietPlaces.map((at) => echelon.order(at)),
  };
}
