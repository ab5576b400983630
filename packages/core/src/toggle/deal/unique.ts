import { fail } from '../../base/errors';
import type { Random } from '../../base/random';
import { buildGraph } from '../solve/linear/graph';
import { reachableEnds } from '../solve/lit/bound';
import { searchLit } from '../solve/lit/search';
import { allRoutes, buildModel, equationsOf, type Model } from '../solve/linear/model';
import { ignoredCells } from '../rules/rules';
import { both, inTime, paceFor, type Pace } from '../../base/pace';
import { floorOf, shorten, shortestOf } from '../solve/algebra/shorten';
import { shortlist } from '../solve/algebra/shortlist';
import type { Puzzle } from '../types';
import { dealAny } from './uniform';

const MAX_STEPS = 1_000_000_000;
/** What it takes to draw a board and to write down its equations. */
const STEPS_PER_CELL = 200;
const NOT_FOUND = 'No board with just one shortest solution was found';

/** Draws boards until one is proven to have just one shortest set of presses. */
export function dealUnique(overall: Pace, puzzle: Puzzle, random: Random): number[] {
  const isUnique = uniqueTest(overall, puzzle);
  for (;;) {
    const cells = dealAny(puzzle, random);
    if (isUnique(cells)) return cells;
  }
}

/**
 * Tests one board after another, which are known to be of this `par` if it is given. When its
 * steps are used up it ends the deal, so that a stronger solver would deal the same boards.
 */
export function uniqueTest(
  overall: Pace,
  rules: Puzzle,
  par?: number,
): (cells: number[]) => boolean {
  const own = paceFor(MAX_STEPS);
  const pace = both(overall, own);
  overall(STEPS_PER_CELL * rules.rows * rules.cols);
  const graph = buildGraph(rules);
  const equations = equationsOf(rules, graph, ignoredCells(rules));
  let model: Model | undefined;
  const test = (puzzle: Puzzle): boolean | undefined => {
    model ??= buildModel(graph, equations, pace);
    // Small boards cost less than this, but their tries must end too.
    own(50_000);
    pace(200 * graph.targets.length);
    const ends = puzzle.litOnly ? reachableEnds(model, puzzle) : undefined;
    const routes = allRoutes(model, puzzle, ends);
    shorten(model, routes, pace, true);
    const { length } = shortestOf(routes);
    if (length > floorOf(routes)) return undefined;
    // A route whose floor is that length may not have been searched to it.
    const rivals = routes.filter(({ floor }) => floor <= length);
    const listed = shortlist(model, rivals, 2, 1, pace);
    if (!listed) return undefined;
    if (listed[1]?.length === length) return false;
    if (par !== undefined) return par === length;
    // Lit-only solutions with detours cannot be counted, so the board must need none.
    return !ends || !!searchLit(model, puzzle, ends, length + 1, pace)?.moves;
  };
  return (cells) => inTime(() => test({ ...rules, cells })) ?? fail('impossible', NOT_FOUND);
}
