// Changes that mend the equations do not always leave a lit-only solution, so each is tried out.
import { both, inTime, paceFor, type Pace } from '../../../base/pace';
import { statesOf } from '../../rules/patterns';
import type { Correction, Puzzle } from '../../types';
import type { Effort } from '../base/effort';
import type { Model } from '../linear/model';
import { modelOf } from '../linear/modelOf';
import { changeSets, changesFor, fewestChanges } from '../linear/repairs';
import { reachableEnds } from './bound';
import { findLitMoves } from './guide';

const MAX_STEPS = 30_000_000;

export function* litRepairs(puzzle: Puzzle, { first, pace }: Effort): Generator<Correction[]> {
  const model = first((pace) => modelOf(puzzle, pace));
  if (findLitMoves(model, puzzle, pace)) return;
  const repair = firstLitRepair(model, puzzle, pace);
  if (!repair.length) return;
  yield repair;
  yield* mending(model, puzzle, repair.length, pace);
}

/** The fewest changes found. There may be none. */
export function firstLitRepair(model: Model, puzzle: Puzzle, pace: Pace): Correction[] {
  const ends = reachableEnds(model, puzzle);
  if (!ends.length) return [];
  const linear = fewestChanges(model, puzzle, ends, pace);
  const limited = both(pace, paceFor(MAX_STEPS));
  const repair = inTime(() => {
    if (linear.length && mends(model, puzzle, linear, limited)) return linear;
    const [single] = mending(model, puzzle, 1, limited);
    return single;
  });
  return repair ?? [];
}

function* mending(
  model: Model,
  puzzle: Puzzle,
  count: number,
  pace: Pace,
): Generator<Correction[]> {
  for (const changes of candidates(model, puzzle, count, pace)) {
    if (mends(model, puzzle, changes, pace)) yield changes;
  }
}

function* candidates(
  model: Model,
  puzzle: Puzzle,
  count: number,
  pace: Pace,
): Generator<Correction[]> {
  yield* changeSets(model, puzzle, reachableEnds(model, puzzle), count, pace);
  if (count > 1) return;
  // A cell that may end in any state still decides what can be pressed.
  for (let cell = 0; cell < puzzle.cells.length; cell++) {
    for (let by = 1; puzzle.goal[cell] === null && by < statesOf(puzzle, cell); by++) {
      yield changesFor(puzzle, [[cell, by]]);
    }
  }
}

function mends(model: Model, puzzle: Puzzle, changes: Correction[], pace: Pace): boolean {
  const cells = puzzle.cells.slice();
  for (const { cell, state } of changes) cells[cell] = state;
  pace(100 * cells.length);
  return !!findLitMoves(model, { ...puzzle, cells }, pace);
}
