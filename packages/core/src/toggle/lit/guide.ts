import { status } from '../rules';
import { inTime, paceFor, UNHURRIED, type Pace } from '../solver/pace';
import { allRoutes, floorOf, type Route } from '../solver/shorten';
import { total, type System } from '../solver/system';
import type { Puzzle, ToggleHint } from '../types';
import { fewQuietSets, isMutual, reachableEnds, sum } from './bound';
import { searchLit } from './search';
import { walk } from './walk';

const MAX_SEARCHED_BOARDS = 2 ** 18;
const MAX_SEARCHED_MUTUAL_CELLS = 25;
const MAX_SEARCH_STEPS = 200_000_000;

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
  return walkAll(system, puzzle, routes) ?? searchLit(system, puzzle, ends, Infinity, pace)?.moves;
}

/** The shortest of a family of walks that depends on the rules alone. The routes are first ones. */
export function walkAll(system: System, puzzle: Puzzle, routes: Route[]): number[] | undefined {
  const { size } = system.graph;
  const { sets } = fewQuietSets(system, UNHURRIED);
  const salts = Math.min(16, Math.ceil(4000 / (size * sets.length)));
  const steps = (20_000_000 + 400 * size * puzzle.states) / sets.length + 400 * size;
  const solutions = routes
    .flatMap(({ presses }) => sets.map((set) => sum(presses, set, puzzle.states)))
    .map((presses) => ({ presses, length: total(presses) }))
    .sort((a, b) => a.length - b.length);
  let best: number[] | undefined;
  for (const { presses, length } of solutions) {
    for (let salt = 0; salt < salts && length < (best?.length ?? Infinity); salt++) {
      best =
        inTime(() => walk(system, puzzle, presses, salt, best?.length, paceFor(steps))) ?? best;
    }
  }
  return best;
}
