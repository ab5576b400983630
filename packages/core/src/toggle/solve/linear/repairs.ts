import type { Pace } from '../../../base/pace';
import { statesOf } from '../../rules/patterns';
import type { Correction, Puzzle } from '../../types';
import { findRepair, repairsOf, type Repair } from '../algebra/repair';
import type { Vector } from '../algebra/vector';
import { errorsOf, type Model } from './model';

/** The fewest changes found after which the equations reach one of `ends`. */
export function fewestChanges(
  model: Model,
  puzzle: Puzzle,
  ends: number[],
  pace: Pace,
): Correction[] {
  return changesFor(puzzle, findRepair(model, errorsTo(model, puzzle, ends), pace));
}

/** All such sets of `count` changes. */
export function* changeSets(
  model: Model,
  puzzle: Puzzle,
  ends: number[],
  count: number,
  pace: Pace,
): Generator<Correction[]> {
  for (const repair of repairsOf(model, errorsTo(model, puzzle, ends), count, pace)) {
    yield changesFor(puzzle, repair);
  }
}

export function changesFor(puzzle: Puzzle, repair: Repair): Correction[] {
  return repair
    .map(([cell, by]) => ({ cell, state: (puzzle.cells[cell] + by) % statesOf(puzzle, cell) }))
    .sort((a, b) => a.cell - b.cell);
}

function errorsTo(model: Model, puzzle: Puzzle, ends: number[]): Vector[] {
  return ends.map((endState) => errorsOf(model, puzzle, puzzle.cells, endState));
}
