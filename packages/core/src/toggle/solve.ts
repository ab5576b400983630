import { checkBoolean, refuse } from '../check';
import { fail } from '../errors';
import { startClock } from '../search';
import { solveLit } from './lit/solve';
import { status } from './rules';
import { cutAtWin, listMoves } from './solver/moves';
import { inTime, paceBy } from './solver/pace';
import { disprove } from './solver/proof';
import { findRepair } from './solver/repair';
import { floorOf, routeTo, shorten, shortestOf, type Route } from './solver/shorten';
import { endStates, systemOf } from './solver/system';
import type { Puzzle, Solution, Solved, SolveOptions } from './types';

const DEFAULT_MS = 5000;
/** The clock does not stop the first solution before this much work, about ten seconds'. */
const FIRST_SOLUTION_STEPS = 20_000_000_000;
/** Up to this size, every end state of the goal `'same'` is tried even when the time is up. */
const MAX_QUICK_CELLS = 10_000;

/** A shortest solution, or the proof that there is none. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solution {
  if (!options || typeof options !== 'object') refuse('options', 'an object', options);
  const timeLeft = startClock(options, DEFAULT_MS);
  const minimize = checkBoolean('minimize', options.minimize ?? true);
  const { onProgress } = options;
  if (status(puzzle) === 'won') return { solvable: true, moves: [], optimal: true };
  const system = inTime(() => systemOf(puzzle, paceBy(timeLeft, FIRST_SOLUTION_STEPS)));
  if (!system) fail('too-tangled', 'These rules cannot be worked out in the time allowed');
  if (puzzle.litOnly) return solveLit(system, puzzle, minimize, timeLeft, onProgress);

  const pace = paceBy(timeLeft);
  const routes: Route[] = [];
  let allEndsTried = true;
  for (const endState of endStates(puzzle)) {
    if (routes.length && (!minimize || (system.graph.size > MAX_QUICK_CELLS && timeLeft() <= 0))) {
      allEndsTried = false;
      break;
    }
    const route = routeTo(system, puzzle, endState);
    if (route) routes.push(route);
  }
  if (!routes.length) {
    return {
      solvable: false,
      proof: { type: 'invariant', invariants: disprove(system, puzzle) },
      repair: findRepair(system, puzzle, pace),
    };
  }

  let moves: number[] | undefined;
  /** Also tells `onProgress`, where it is shorter than the last. */
  const best = (): Solved => {
    const route = shortestOf(routes);
    const floor = allEndsTried ? floorOf(routes) : 1;
    if (!moves || route.length < moves.length) {
      moves = listMoves(route);
      if (moves.length > floor) cutAtWin(system, puzzle, moves);
      onProgress?.({ solvable: true, moves, optimal: moves.length <= floor });
    }
    return { solvable: true, moves, optimal: moves.length <= floor };
  };
  const reportBetter = (): void => {
    best();
    pace(system.graph.targets.length);
  };
  if (onProgress) best();
  if (minimize) shorten(system, routes, pace, true, onProgress && reportBetter);
  return best();
}
