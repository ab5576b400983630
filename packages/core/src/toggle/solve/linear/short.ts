// With many more presses than cells, solutions are too many to go through. A short one is then
// found sooner by trying few presses than by shortening a long one.
import { range } from '../../../base/grid';
import { both, inTime, paceFor, type Pace } from '../../../base/pace';
import { cellOf, effectsOf } from '../../rules/patterns';
import { goalsOf } from '../../rules/rules';
import type { Puzzle } from '../../types';
import { cover } from '../algebra/cover';
import { FEW_SETS, floorOf, shortestOf, type Route } from '../algebra/shorten';
import { Machine } from '../ordered/machine';
import { search } from '../ordered/search';
import type { Model } from './model';

const MAX_LENGTH = 24;
const MAX_CELLS = 2500;
/** For each of the two searches. On a pattern the windows find most short solutions anyway. */
const STEPS = { listed: 50_000_000, pattern: 2_000_000 };

/** Raises the routes' floors. Where it finds a short solution, it adds its route and gives its moves. */
export function tryShortOnes(
  model: Model,
  puzzle: Puzzle,
  routes: Route[],
  pace: Pace,
): number[] | undefined {
  const setCount = model.quietPlaces.reduce((count, at) => count * model.echelon.order(at), 1);
  if (setCount <= FEW_SETS || puzzle.cells.length > MAX_CELLS) return undefined;
  const steps = puzzle.buttons || puzzle.effects ? STEPS.listed : STEPS.pattern;
  const covered = byCovering(model, routes, steps, pace);
  const isProven = floorOf(routes) >= (covered ?? shortestOf(routes)).length;
  const moves = isProven ? covered : (fromBothEnds(model, puzzle, routes, steps, pace) ?? covered);
  if (!moves) return undefined;
  const [{ errors, presses: longer }] = routes;
  const presses = longer.map(() => 0);
  for (const move of moves) presses[move]++;
  // With its floor at its length it is never searched, so it does not matter where it ends.
  routes.unshift({ errors, presses, length: moves.length, floor: moves.length });
  return moves;
}

/** Strong where presses touch few cells. Each route has steps of its own, so that none starves another. */
function byCovering(
  model: Model,
  routes: Route[],
  steps: number,
  pace: Pace,
): number[] | undefined {
  const paces = new Map(routes.map((route) => [route, both(pace, paceFor(steps / routes.length))]));
  const longest = Math.min(MAX_LENGTH, shortestOf(routes).length);
  for (let length = floorOf(routes); length <= longest; length++) {
    for (const [route, within] of paces) {
      if (route.floor > length) continue;
      const ended = inTime(() => ({ moves: cover(model.equations, route.errors, length, within) }));
      if (ended?.moves) return ended.moves;
      if (ended) route.floor = length + 1;
      else paces.delete(route);
    }
  }
  return undefined;
}

/** Strong where boards are few or presses touch many cells. How far it looks depends on the rules alone. */
function fromBothEnds(
  model: Model,
  puzzle: Puzzle,
  routes: Route[],
  steps: number,
  pace: Pace,
): number[] | undefined {
  const { absent, states, pressCount, targets } = model.equations;
  if (targets.length * 100 > steps) return undefined;
  const counted = (cells: (number | null)[]): number[] =>
    cells.map((state, cell) => (absent[cell] ? 0 : (state ?? 0)));
  const machine = new Machine({
    ...puzzle,
    litOnly: false,
    states: Array.from(states, (count, cell) => (absent[cell] ? 1 : count)),
    buttons: range(pressCount).map((press) =>
      effectsOf(puzzle, press).filter((effect) => !absent[cellOf(effect)]),
    ),
    goal: goalsOf(puzzle).map(counted),
  });
  const affordable = steps / (pressCount * machine.cost);
  let radius = machine.boardCount <= affordable ? Infinity : 0;
  // So many sets of `radius` presses or fewer are there.
  for (
    let sets = 1;
    sets <= affordable && radius < MAX_LENGTH;
    sets *= (pressCount + radius) / radius
  )
    radius++;
  if (floorOf(routes) > 2 * radius) return undefined;
  return inTime(() => {
    const found = search(machine, counted(puzzle.cells), pace, 2 * radius);
    const moves = found && 'moves' in found ? found.moves : undefined;
    for (const route of routes)
      route.floor = Math.max(route.floor, moves?.length ?? 2 * radius + 1);
    return moves;
  });
}
