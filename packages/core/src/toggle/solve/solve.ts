import { checkBoolean } from '../../base/check';
import { checkPuzzle } from '../rules/checked';
import { isMechanism } from '../rules/mechanism';
import { solveMechanism } from './mechanism';
import { Machine } from './ordered/machine';
import { startEffort } from './effort';
import { solveLit } from './lit/solve';
import { allRoutes } from './linear/model';
import { modelOf, wordsIn } from './linear/modelOf';
import { listMoves, movesToWin } from './linear/moves';
import { disprove } from './linear/proof';
import { firstRepair } from './repairs';
import { endStates, isWon } from '../rules/rules';
import { hasShortcut, takeShortcut } from './linear/shortcut';
import { floorOf, shorten, shortestOf, type Route } from './algebra/shorten';
import type { Puzzle, Solution, Solved, SolveOptions } from '../types';

/** Up to this size, every end state of the goal `'same'` is tried even when the time is up. */
const MAX_QUICK_WORDS = 250_000;

/** A shortest solution, or the proof that there is none. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solution {
  checkPuzzle(puzzle);
  const { timeLeft, pace, first } = startEffort(options);
  const minimize = checkBoolean('minimize', options.minimize ?? true);
  const { onProgress } = options;
  if (isWon(puzzle)) return { solvable: true, moves: [], optimal: true };

  if (isMechanism(puzzle)) {
    const found = solveMechanism(new Machine(puzzle), puzzle.cells, pace);
    if (!found) return { solvable: null };
    if ('proof' in found) return { solvable: false, proof: found.proof, repair: [] };
    return { solvable: true, moves: found.moves, optimal: true };
  }
  const quick = hasShortcut(puzzle) && first((pace) => takeShortcut(puzzle, minimize, pace));
  if (quick) {
    onProgress?.(quick);
    return quick;
  }

  const model = first((pace) => modelOf(puzzle, pace));
  if (puzzle.litOnly) return solveLit(model, puzzle, minimize, timeLeft, onProgress);

  const { graph } = model;
  const routes: Route[] = [];
  let allEndsTried = true;
  for (const endState of endStates(puzzle)) {
    const isSlow = wordsIn(model) > MAX_QUICK_WORDS;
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
      // No part of a first route wins: it would be a shorter first route.
      const mayWinEarly = moves.length > floor && (minimize || !allEndsTried);
      if (mayWinEarly) moves.length = movesToWin(graph, puzzle, moves);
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
