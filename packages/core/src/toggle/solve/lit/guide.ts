import { isWon } from '../../rules/rules';
import { total } from '../algebra/vector';
import { both, inTime, paceFor, UNHURRIED, type Pace } from '../../../base/pace';
import { floorOf, type Route } from '../algebra/shorten';
import { allRoutes, type Model } from '../linear/model';
import type { Puzzle, ToggleHint } from '../../types';
import { isMutual, reachableEnds } from './bound';
import { fewQuietSets, plansFrom } from './plans';
import { searchLit } from './search';
import { walk } from './walk';

const MAX_SEARCHED_BOARDS = 2 ** 18;
const MAX_SEARCHED_MUTUAL_CELLS = 25;
const MAX_SEARCH_STEPS = 200_000_000;
const SHARED_WALK_STEPS = 20_000_000;
const MAX_ROUNDS = 256;
const WALK_STEPS_PER_PRESS = 2000;

/**
 * Small rules are searched to the end. On others the best walk leads, and it gets shorter with each
 * hint. Where no walk ends, a bounded search gives a shortest solution, or else there is no hint.
 */
export function hintLit(model: Model, puzzle: Puzzle): ToggleHint | undefined {
  const ends = reachableEnds(model, puzzle);
  const routes = allRoutes(model, puzzle, ends);
  if (!routes.length) return undefined;
  const walked = walkAll(model, puzzle, routes);
  const small = isSmall(model, puzzle);
  const finished =
    small || !walked
      ? inTime(() =>
          searchLit(
            model,
            puzzle,
            ends,
            walked?.length ?? Infinity,
            small ? UNHURRIED : paceFor(MAX_SEARCH_STEPS),
          ),
        )
      : undefined;
  const moves = finished?.moves ?? walked;
  return (
    moves && {
      move: moves[0],
      remaining: moves.length,
      optimal: !!finished || moves.length <= floorOf(routes),
    }
  );
}

function isSmall(model: Model, { goal, cells, holes }: Puzzle): boolean {
  const cellCount = cells.length - holes.length;
  const { states, absent } = model.graph;
  const boardCount = states.reduce((count, each, cell) => (absent[cell] ? count : count * each), 1);
  return (
    boardCount <= MAX_SEARCHED_BOARDS ||
    (cellCount <= MAX_SEARCHED_MUTUAL_CELLS &&
      (goal === 'off' || goal === 'same') &&
      isMutual(model, UNHURRIED) &&
      fewQuietSets(model, UNHURRIED).complete)
  );
}

/** Any lit-only solution. */
export function findLitMoves(model: Model, puzzle: Puzzle, pace: Pace): number[] | undefined {
  if (isWon(puzzle)) return [];
  const ends = reachableEnds(model, puzzle);
  const routes = allRoutes(model, puzzle, ends);
  if (!routes.length) return undefined;
  return (
    walkAll(model, puzzle, routes, pace) ?? searchLit(model, puzzle, ends, Infinity, pace)?.moves
  );
}

/** The shortest of a family of walks that depends on the rules alone. The routes are first ones. */
export function walkAll(
  model: Model,
  puzzle: Puzzle,
  routes: Route[],
  pace = UNHURRIED,
): number[] | undefined {
  const { cellCount: size } = model.graph;
  const plans = routes
    .flatMap(({ presses }) => plansFrom(model, presses))
    .map((plan) => ({ plan, length: total(plan.presses) }))
    .sort((a, b) => a.length - b.length);
  const { length: setCount } = fewQuietSets(model, UNHURRIED).sets;
  const salts = Math.min(16, Math.ceil(4000 / (size * setCount)));
  // However many plans share the steps, each must have enough to reach the end.
  const steps =
    SHARED_WALK_STEPS / setCount +
    WALK_STEPS_PER_PRESS * size * Math.min(model.lanes.modulus, MAX_ROUNDS);
  let best: number[] | undefined;
  for (const { plan, length } of plans) {
    for (let salt = 0; salt < salts && length < (best?.length ?? Infinity); salt++) {
      const within = both(pace, paceFor(steps));
      best = inTime(() => walk(model, puzzle, plan, salt, best?.length, within)) ?? best;
    }
  }
  return best;
}
