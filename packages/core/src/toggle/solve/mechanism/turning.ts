// For moves that only add, to cells that all wrap. Without conditions and forbidden boards, that is
// one plain puzzle for each goal, with a button for each move.
import { both, inTime, paceFor, type Pace } from '../../../base/pace';
import { endStates } from '../../rules/rules';
import type { Effect, Puzzle } from '../../types';
import { shortestBothWays, withFewestRuns } from '../algebra/runs';
import { floorOf, shorten, shortestOf, type Route } from '../algebra/shorten';
import { total } from '../algebra/vector';
import { allRoutes } from '../linear/model';
import { modelOf } from '../linear/modelOf';
import { disprove } from '../linear/proof';
import { tryShortOnes } from '../linear/short';
import { lowerBound } from '../lit/bound';
import { guidedSearch } from '../ordered/guided';
import type { Machine } from '../ordered/machine';
import type { Finding } from '../ordered/search';
import { findOrders } from './order';

const MAX_SHORTENING_STEPS = 200_000_000;
const MAX_ORDERING_STEPS = 20_000_000;
const MAX_GUIDED_STEPS = 300_000_000;

/** The best way found to one goal. */
type Counted = Omit<Route, 'errors'>;

function plainPuzzles(puzzle: Puzzle, { moves, goals }: Machine): Puzzle[] {
  const buttons = moves.map(({ add }) => add.map(({ cell, by }): Effect => [cell, by]));
  const plain = {
    ...puzzle,
    buttons,
    effects: undefined,
    reversible: false,
    litOnly: false,
    forbidden: undefined,
  };
  return goals.map((goal) => ({ ...plain, goal }));
}

/** The shortest solution of those puzzles, if the rules allow it in some order. */
export function byAlgebra(puzzle: Puzzle, machine: Machine, pace: Pace): Finding | undefined {
  const plains = plainPuzzles(puzzle, machine);
  const solved = plains.flatMap((plain) => {
    const within = both(pace, paceFor(MAX_SHORTENING_STEPS / plains.length));
    pace(20 * machine.moves.length * machine.cost);
    const quick = puzzle.reversible && inTime(() => countBothWays(plain, within));
    return quick || countMoves(plain, within, pace);
  });
  if (!solved.length) {
    const invariants = plains.map((plain, endState) => ({
      ...disprove(modelOf(plain, pace), plain)[0],
      endState,
    }));
    return { proof: { type: 'invariant', invariants } };
  }

  const length = Math.min(...solved.map((each) => each.length));
  let best: number[] | undefined;
  let fewest = Infinity;
  const within = both(pace, paceFor(MAX_ORDERING_STEPS));
  inTime(() => {
    for (const { presses } of solved.filter((each) => each.length === length)) {
      findOrders(machine, puzzle.cells, presses, fewest, within, (moves, runs) => {
        [best, fewest] = [moves, runs];
      });
    }
  });
  if (!best) return undefined;
  const moves = untilWon(machine, puzzle.cells, best);
  return { moves, unproven: solved.some(({ floor }) => floor < moves.length) };
}

/** Leaves out the backward moves, which would multiply the solutions. */
function countBothWays(plain: Puzzle, pace: Pace): Counted[] | undefined {
  const forwards = { ...plain, buttons: plain.buttons?.slice(0, plain.buttons.length / 2) };
  const model = modelOf(forwards, pace);
  const [route] = allRoutes(model, forwards);
  if (!route) return [];
  const presses = shortestBothWays(model, route, pace);
  return presses && [{ presses, length: total(presses), floor: total(presses) }];
}

function countMoves(plain: Puzzle, within: Pace, pace: Pace): Counted[] {
  const model = modelOf(plain, pace);
  const routes = allRoutes(model, plain);
  if (!routes.length) return [];
  shorten(model, routes, within, true);
  if (floorOf(routes) < shortestOf(routes).length) tryShortOnes(model, plain, routes, pace);
  return [{ ...withFewestRuns(model, routes, pace), floor: floorOf(routes) }];
}

/** Where conditions call for detours: the search of lit-only, guided by those puzzles' solutions. */
export function byDetours(puzzle: Puzzle, machine: Machine, pace: Pace): Finding | undefined {
  const within = both(pace, paceFor(MAX_GUIDED_STEPS));
  const bounds = plainPuzzles(puzzle, machine).map((plain) =>
    lowerBound(modelOf(plain, within), plain, endStates(plain), within),
  );
  const boundOf = (cells: number[]): number => Math.min(...bounds.map((bound) => bound(cells)));
  const moves = guidedSearch(machine, puzzle.cells, boundOf, Infinity, within)?.moves;
  return moves && { moves };
}

/** Play ends at the first won board, which moves that are not the shortest may pass on their way. */
function untilWon(machine: Machine, cells: number[], moves: number[]): number[] {
  const board = machine.pack(cells);
  return moves.slice(
    0,
    1 + moves.findIndex((move) => machine.step(board, move) && machine.isWon(board)),
  );
}
