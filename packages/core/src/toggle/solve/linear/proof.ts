import { errorsOf } from './model';
import { endStates, goalCells } from '../../rules/rules';
import { weightedSum, weightsAgainst } from '../algebra/invariants';
import type { System } from '../algebra/system';
import type { Vector } from '../algebra/vector';
import type { Invariant, Puzzle } from '../../types';

/** For each of `ends`, which no presses reach, the weights that show why. */
export function disprove(system: System, puzzle: Puzzle, ends = endStates(puzzle)): Invariant[] {
  const { modulus, states } = system.equations;
  return ends.map((endState) => {
    const errors = errorsOf(system, puzzle, puzzle.cells, endState);
    const stretched = weightsAgainst(system, errors) as Vector;
    const weights = Array.from(
      states,
      (count, cell) => (stretched[cell] % count) * (modulus / count),
    );
    return {
      endState,
      modulus,
      weights,
      boardSum: weightedSum(weights, puzzle.cells, modulus),
      goalSum: weightedSum(weights, goalCells(puzzle, endState), modulus),
    };
  });
}
