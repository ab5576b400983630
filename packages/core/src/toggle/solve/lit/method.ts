import { movesToWin } from '../linear/moves';
import { inTime, paceBy, UNHURRIED } from '../../../base/pace';
import { disprove } from '../linear/proof';
import type { Method, Request } from '../base/method';
import { modelOf } from '../linear/modelOf';
import { floorOf, shorten, shortestOf } from '../algebra/shorten';
import { allRoutes } from '../linear/model';
import type { Proof, Puzzle, Solution } from '../../types';
import { reachableEnds } from './bound';
import { hintLit, walkAll } from './guide';
import { firstLitRepair, litRepairs } from './repairs';
import { searchLit } from './search';
import { walk } from './walk';

/** The clock does not stop the first walks before this much work. */
const FIRST_WALK_STEPS = 20_000_000;

export const lit: Method = {
  solve,
  hint: (puzzle) => hintLit(modelOf(puzzle, UNHURRIED), puzzle),
  repairs: litRepairs,
};

/** The linear solver gives the floor, walks give a first solution, and a search closes the gap. */
function solve(puzzle: Puzzle, { first, pace, timeLeft, minimize, onProgress }: Request): Solution {
  const model = first((pace) => modelOf(puzzle, pace));
  const ends = reachableEnds(model, puzzle);
  const routes = allRoutes(model, puzzle, ends);
  const unsolvable = (proof: Proof): Solution => ({
    solvable: false,
    proof,
    repair: firstLitRepair(model, puzzle, pace),
  });
  if (!routes.length) {
    const linear = allRoutes(model, puzzle).length > 0;
    const ruledOut = linear ? ends : undefined;
    return unsolvable({
      type: linear ? 'no-last-move' : 'invariant',
      invariants: disprove(model, puzzle, ruledOut),
    });
  }

  let best: number[] | undefined;
  const offer = (moves?: number[]): void => {
    if (!moves) return;
    best = moves.slice(0, movesToWin(model.graph, puzzle, moves));
    onProgress?.({ solvable: true, moves: best, optimal: false });
  };
  const isDone = (): boolean => !!best && (!minimize || best.length <= floorOf(routes));

  offer(walkAll(model, puzzle, routes, paceBy(timeLeft, FIRST_WALK_STEPS)));
  const finished = inTime(() => {
    if (isDone()) return undefined;
    shorten(model, routes, pace, false);
    const { presses } = shortestOf(routes);
    if (!isDone()) offer(walk(model, puzzle, { presses }, 0, best?.length, pace));
    const toBeat = best?.length ?? Infinity;
    return isDone() ? undefined : searchLit(model, puzzle, ends, toBeat, pace);
  });
  offer(finished?.moves);
  if (best)
    return { solvable: true, moves: best, optimal: !!finished || best.length <= floorOf(routes) };
  return finished ? unsolvable({ type: 'exhausted', boards: finished.boards }) : { solvable: null };
}
