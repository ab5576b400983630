import { checkBoolean } from '../check';
import { checkPuzzle } from './checked';
import { modelInTime, startEffort } from './effort';
import { solveLit } from './lit/solve';
import { allRoutes } from './model';
import { listMoves, movesToWin } from './moves';
import { disprove } from './proof';
import { firstRepair } from './repairs';
import { endStates, isWon } from './rules';
import { floorOf, shorten, shortestOf, type Route } from './solver/shorten';
import type { Puzzle, Solution, Solved, SolveOptions } from './types';

/** Up to this size, every end state of the goal `'same'` is tried even when the time is up. */
const MAX_QUICK_ENTRIES = 250_000;

/** A shortest solution, or the proof that there is none. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solution {
  checkPuzzle(puzzle);
  const effort = startEffort(options);
  const minimize = checkBoolean('minimize', options.minimize ?? true);
  const { onProgress } = options;
  const { timeLeft, pace } = effort;
  if (isWon(puzzle)) return { solvable: true, moves: [], optimal: true };

  const model = modelInTime(puzzle, effort);
  if (puzzle.litOnly) return solveLit(model, puzzle, minimize, timeLeft, onProgress);

  const { graph } = model;
  const routes: Route[] = [];
  let allEndsTried = true;
  for (const endState of endStates(puzzle)) {
    const isSlow = graph.targets.length > MAX_QUICK_ENTRIES;
    if (routes.length && (!minimize || (isSlow && timeLeft() <= 0))) {
      allEndsTried = false;
      break;
    }
    routes.push(...allRoutes(model, puzzle, [endState]));
  }
  if (!routes.length) {
    return {
      solvable: false,
      proof: { type: 'invariant', invariants: disprove(model, puzzle) },
      repair: firstRepair(model, puzzle, pace),
    };
  }

  let moves: number[] | undefined;
  /** Also tells `onProgress`, where it is shorter than the last. */
  const best = (): Solved => {
    const route = shortestOf(routes);
    const floor = allEndsTried ? floorOf(routes) : 1;
    if (!moves || route.length < moves.length) {
      moves = listMoves(route);
      if (moves.length > floor) moves.length = movesToWin(graph, puzzle, moves);
      onProgress?.({ solvable: true, moves, optimal: moves.length <= floor });
    }
    return { solvable: true, moves, optimal: moves.length <= floor };
  };
  const reportBetter = (): void => {
    best();
    pace(graph.targets.length);
  };
  if (onProgress) best();
  if (minimize) shorten(model, routes, pace, true, onProgress && reportBetter);
  return best();
}
