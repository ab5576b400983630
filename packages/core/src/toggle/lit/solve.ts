import { range } from '../../grid';
import { cutAtWin } from '../solver/moves';
import { both, inTime, paceBy, paceFor, type Pace } from '../solver/pace';
import { disprove } from '../solver/proof';
import { findRepair } from '../solver/repair';
import { allRoutes, floorOf, shorten, shortestOf } from '../solver/shorten';
import type { System } from '../solver/system';
import type { Change, Proof, Puzzle, Solution, Solved } from '../types';
import { reachableEnds } from './bound';
import { findLitMoves, walkAll } from './guide';
import { searchLit } from './search';
import { walk } from './walk';

/** The clock does not stop the first walks before this much work. */
const FIRST_WALK_STEPS = 20_000_000;
const MAX_SALTS = 32;
const MAX_REPAIR_STEPS = 30_000_000;

/** The linear solver gives the floor, walks give a first solution, and a search closes the gap. */
export function solveLit(
  system: System,
  puzzle: Puzzle,
  minimize: boolean,
  timeLeft: () => number,
  onProgress?: (solved: Solved) => void,
): Solution {
  const pace = paceBy(timeLeft);
  const ends = reachableEnds(system, puzzle);
  const routes = allRoutes(system, puzzle, ends);
  const unsolvable = (proof: Proof): Solution => ({
    solvable: false,
    proof,
    repair: repairLit(system, puzzle, ends, pace),
  });
  if (!routes.length) {
    const linear = allRoutes(system, puzzle).length > 0;
    const ruledOut = linear ? ends : undefined;
    return unsolvable({
      type: linear ? 'no-last-move' : 'invariant',
      invariants: disprove(system, puzzle, ruledOut),
    });
  }

  let best: number[] | undefined;
  const offer = (moves?: number[]): void => {
    if (!moves) return;
    best = cutAtWin(system, puzzle, moves);
    onProgress?.({ solvable: true, moves: best, optimal: false });
  };
  const isDone = (): boolean => !!best && (!minimize || best.length <= floorOf(routes));

  offer(walkAll(system, puzzle, routes, paceBy(timeLeft, FIRST_WALK_STEPS)));
  const finished = inTime(() => {
    if (isDone()) return undefined;
    shorten(system, routes, pace, false);
    const { presses } = shortestOf(routes);
    for (let salt = 0; salt < MAX_SALTS && !isDone(); salt++) {
      offer(walk(system, puzzle, { presses }, salt, best?.length, pace));
    }
    const toBeat = best?.length ?? Infinity;
    return isDone() ? undefined : searchLit(system, puzzle, ends, toBeat, pace);
  });
  offer(finished?.moves);
  if (best)
    return { solvable: true, moves: best, optimal: !!finished || best.length <= floorOf(routes) };
  return finished ? unsolvable({ type: 'exhausted', boards: finished.boards }) : { solvable: null };
}

/** The linear repair if a lit-only solution follows it, or else any one change after which one does. */
function repairLit(system: System, puzzle: Puzzle, ends: number[], pace: Pace): Change[] {
  if (!ends.length) return [];
  const limited = both(pace, paceFor(MAX_REPAIR_STEPS));
  const mends = (changes: Change[]): boolean => {
    const cells = puzzle.cells.slice();
    for (const { cell, state } of changes) cells[cell] = state;
    limited(100 * cells.length);
    return !!findLitMoves(system, { ...puzzle, cells }, limited);
  };
  const linear = findRepair(system, puzzle, pace, ends);
  if (linear.length && inTime(() => mends(linear))) return linear;
  const single = inTime(() => {
    for (let cell = 0; cell < puzzle.cells.length; cell++) {
      if (system.graph.absent[cell]) continue;
      const state = range(puzzle.states).find(
        (state) => state !== puzzle.cells[cell] && mends([{ cell, state }]),
      );
      if (state !== undefined) return [{ cell, state }];
    }
    return undefined;
  });
  return single ?? [];
}
