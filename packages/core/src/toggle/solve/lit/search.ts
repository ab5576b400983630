import type { Pace } from '../../../base/pace';
import type { Puzzle } from '../../types';
import type { Model } from '../linear/model';
import { guidedSearch, type Finished } from '../ordered/guided';
import { Machine } from '../ordered/machine';
import { lowerBound } from './bound';

const MAX_SIZE = 10_000;

/** A model is shared by all goals, but this search asks a machine only for its moves. */
const machines = new WeakMap<Model, Machine>();

/** The shortest lit-only solution of fewer than `toBeat` presses, or `undefined` past its room. */
export function searchLit(
  model: Model,
  puzzle: Puzzle,
  ends: number[],
  toBeat: number,
  pace: Pace,
): Finished | undefined {
  if (puzzle.cells.length > MAX_SIZE) return undefined;
  const machine = machines.get(model) ?? new Machine(puzzle);
  machines.set(model, machine);
  return guidedSearch(machine, puzzle.cells, lowerBound(model, puzzle, ends, pace), toBeat, pace);
}
