import { status } from '../rules';
import { total } from '../solver/counts';
import { both, inTime, paceFor, UNHURRIED, type Pace } from '../solver/pace';
import { allRoutes, floorOf, type Route } from '../solver/shorten';
import type { System } from '../solver/system';
import type { Puzzle, ToggleHint } from '../types';
import { isMutual, reachableEnds } from './bound';
import { fewQuietSets, plansFrom } from './plans';
import { searchLit } from './search';
import { walk } from './walk';

const MAX_SEARCHED_BOARDS = 2 ** 18;
const MAX_SEARCHED_MUTUAL_CELLS = 25;
const MAX_SEARCH_STEPS = 200_000_000;
const SHARED_WALK_STEPS = 20_000_000;
const WALK_STEPS_PER_PRESS = 2000;

/**
 * Small rules are searched to the end. On others the best walk leads, and it gets shorter with each
 * hint. Where no walk ends, a bounded search gives a shortest solution, or else there is no hint.
 */
export function hintLit(system: System, puzzle: Puzzle): ToggleHint | undefined {
  const ends = reachableEnds(system, puzzle);
  const routes = allRoutes(system, puzzle, ends);
  if (!routes.length) return undefined;
  const walked = walkAll(system, puzzle, routes);
  const small = isSmall(system, puzzle);
  const finished =
    small || !walked
      ? inTime(() =>
          searchLit(
            system,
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

function isSmall(system: System, { states, goal, cells, holes }: Puzzle): boolean {
  const cellCount = cells.length - holes.length;
  return (
    states ** cellCount <= MAX_SEARCHED_BOARDS ||
    (cellCount <= MAX_SEARCHED_MUTUAL_CELLS &&
      (goal === 'off' || goal === 'same') &&
      isMutual(system, UNHURRIED) &&
      fewQuietSets(system, UNHURRIED).complete)
  );
}

/** Any lit-only solution. */
export function findLitMoves(system: System, puzzle: Puzzle, pace: Pace): number[] | undefined {
  if (status(puzzle) === 'won') return [];
  const ends = reachableEnds(system, puzzle);
  const routes = allRoutes(system, puzzle, ends);
  if (!routes.length) return undefined;
  return (
    walkAll(system, puzzle, routes, pace) ?? searchLit(system, puzzle, ends, Infinity, pace)?.moves
  );
}

/** The shortest of a family of walks that depends on the rules alone. The routes are first ones. */
export function walkAll(
  system: System,
  puzzle: Puzzle,
  routes: Route[],
  pace = UNHURRIED,
): number[] | undefined {
  const { size } = system.graph;
  const plans = routes
    .flatMap(({ presses }) => plansFrom(system, presses))
    .map((plan) => ({ plan, length: total(plan.presses) }))
    .sort((a, b) => a.length - b.length);
  const { length: setCount } = fewQuietSets(system, UNHURRIED).sets;
  const salts = Math.min(16, Math.ceil(4000 / (size * setCount)));
  // However many plans share the steps, each must have enough to reach the end.
  const steps = SHARED_WALK_STEPS / setCount + WALK_STEPS_PER_PRESS * size * puzzle.states;
  let best: number[] | undefined;
  for (const { plan, length } of plans) {
    for (let salt = 0; salt < salts && length < (best?.length ?? Infinity); salt++) {
      const within = both(pace, paceFor(steps));
      best = inTime(() => walk(system, puzzle, plan, salt, best?.length, within)) ?? best;
    }
  }
  return best;
}
