import { checkPuzzle } from '../rules/checked';
import { isMechanism } from '../rules/mechanism';
import { checkLimit, startEffort } from './effort';
import { findLitMoves } from './lit/guide';
import { reachableEnds } from './lit/bound';
import { errorsOf, type Model } from './linear/model';
import { modelOf } from './linear/modelOf';
import { statesOf } from '../rules/patterns';
import { endStates, isWon } from '../rules/rules';
import { both, inTime, paceFor, type Pace } from '../../base/pace';
import { findRepair, repairsOf, type Repair } from './algebra/repair';
import type { Vector } from './algebra/vector';
import type { Change, ListOptions, Puzzle } from '../types';

const MAX_LIT_STEPS = 30_000_000;

/**
 * Every way found to make a board solvable by changing the fewest cells. Nothing tells which of
 * them is the real slip. Empty for a board that can be solved as it is.
 */
export function repairs(puzzle: Puzzle, options: ListOptions = {}): Change[][] {
  checkPuzzle(puzzle);
  const effort = startEffort(options);
  const limit = checkLimit(options);
  if (isMechanism(puzzle)) return [];
  const model = effort.first((pace) => modelOf(puzzle, pace));
  const { pace } = effort;
  if (isWon(puzzle) || !limit) return [];
  // Unless the search ends and finds nothing, the board is not known to need a repair.
  if (puzzle.litOnly && !inTime(() => !findLitMoves(model, puzzle, pace))) return [];
  const first = firstRepair(model, puzzle, pace);
  if (!first.length) return [];

  const found = new Map([[JSON.stringify(first), first]]);
  inTime(() => {
    for (const changes of candidates(model, puzzle, first.length, pace)) {
      if (found.size >= limit) break;
      if (mends(model, puzzle, changes, pace)) found.set(JSON.stringify(changes), changes);
    }
  });
  return [...found.values()].sort((one, other) => {
    const differs = one.findIndex(({ cell }, at) => cell !== other[at].cell);
    return differs < 0 ? 0 : one[differs].cell - other[differs].cell;
  });
}

/** The fewest changes found. Under lit-only, a solution must follow them, and there may be none. */
export function firstRepair(model: Model, puzzle: Puzzle, pace: Pace): Change[] {
  const errors = errorsToEnds(model, puzzle);
  if (!errors.length) return [];
  const linear = changesFor(puzzle, findRepair(model, errors, pace));
  if (!puzzle.litOnly) return linear;
  const limited = both(pace, paceFor(MAX_LIT_STEPS));
  const repair = inTime(() => {
    if (linear.length && mends(model, puzzle, linear, limited)) return linear;
    for (const changes of candidates(model, puzzle, 1, limited)) {
      if (mends(model, puzzle, changes, limited)) return changes;
    }
    return undefined;
  });
  return repair ?? [];
}

function* candidates(model: Model, puzzle: Puzzle, count: number, pace: Pace): Generator<Change[]> {
  for (const repair of repairsOf(model, errorsToEnds(model, puzzle), count, pace)) {
    yield changesFor(puzzle, repair);
  }
  if (!puzzle.litOnly || count > 1) return;
  // A cell that may end in any state still decides what can be pressed.
  for (let cell = 0; cell < puzzle.cells.length; cell++) {
    for (let by = 1; puzzle.goal[cell] === null && by < statesOf(puzzle, cell); by++) {
      yield changesFor(puzzle, [[cell, by]]);
    }
  }
}

function errorsToEnds(model: Model, puzzle: Puzzle): Vector[] {
  const ends = puzzle.litOnly ? reachableEnds(model, puzzle) : endStates(puzzle);
  return ends.map((endState) => errorsOf(model, puzzle, puzzle.cells, endState));
}

function changesFor(puzzle: Puzzle, repair: Repair): Change[] {
  return repair
    .map(([cell, by]) => ({ cell, state: (puzzle.cells[cell] + by) % statesOf(puzzle, cell) }))
    .sort((a, b) => a.cell - b.cell);
}

/** Changes that mend the equations do not always leave a lit-only solution. */
function mends(model: Model, puzzle: Puzzle, changes: Change[], pace: Pace): boolean {
  if (!puzzle.litOnly) return true;
  const cells = puzzle.cells.slice();
  for (const { cell, state } of changes) cells[cell] = state;
  pace(100 * cells.length);
  return !!findLitMoves(model, { ...puzzle, cells }, pace);
}
