// Puzzles whose presses add up in any order: equations, a first solution, the shortest, its moves.
import { UNHURRIED } from '../../../base/pace';
import { endStates } from '../../rules/rules';
import type { Correction, Puzzle, Solution, Solved, ToggleHint } from '../../types';
import { withFewestRuns } from '../algebra/runs';
import { floorOf, shorten, shortestOf, type Route } from '../algebra/shorten';
import type { Effort } from '../base/effort';
import type { Method, Request } from '../base/method';
import { allRoutes } from './model';
import { modelOf, wordsIn } from './modelOf';
import { listMoves, movesToWin } from './moves';
import { disprove } from './proof';
import { changeSets, fewestChanges } from './repairs';
import { tryShortOnes } from './short';
import { hasShortcut, takeShortcut } from './shortcut';

/** Up to this size, every end state of the goal `'same'` is tried even when the time is up. */
const MAX_QUICK_WORDS = 250_000;

export const linear: Method = { solve, hint, repairs };

function solve(puzzle: Puzzle, { timeLeft, pace, first, minimize, onProgress }: Request): Solution {
  const quick = hasShortcut(puzzle) && first((pace) => takeShortcut(puzzle, minimize, pace));
  if (quick) {
    onProgress?.(quick);
    return quick;
  }

  const model = first((pace) => modelOf(puzzle, pace));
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
      repair: fewestChanges(model, puzzle, endStates(puzzle), pace),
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
  if (!minimize) return best();
  tryShortOnes(model, puzzle, routes, pace);
  shorten(model, routes, pace, true, onProgress && reportBetter);
  const solved = best();
  const neater = solved.optimal && withFewestRuns(model, routes, pace);
  return neater && neater.length === solved.moves.length
    ? { ...solved, moves: listMoves(neater) }
    : solved;
}

/**
 * Hints never go round in circles. The rules alone decide which solutions are tried, and after the
 * hinted press of any of them, the rest of it is among those tried next.
 */
function hint(puzzle: Puzzle): ToggleHint | undefined {
  const model = modelOf(puzzle, UNHURRIED);
  const routes = allRoutes(model, puzzle);
  if (!routes.length) return undefined;
  const short = tryShortOnes(model, puzzle, routes, UNHURRIED);
  shorten(model, routes, UNHURRIED, false);
  const { presses, length } = shortestOf(routes);
  return {
    move: short?.length === length ? short[0] : presses.findIndex(Boolean),
    remaining: length,
    optimal: length <= floorOf(routes),
  };
}

function* repairs(puzzle: Puzzle, { first, pace }: Effort): Generator<Correction[]> {
  const model = first((pace) => modelOf(puzzle, pace));
  const ends = endStates(puzzle);
  const repair = fewestChanges(model, puzzle, ends, pace);
  if (!repair.length) return;
  yield repair;
  yield* changeSets(model, puzzle, ends, repair.length, pace);
}
