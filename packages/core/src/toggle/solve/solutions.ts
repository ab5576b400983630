import { refuse } from '../../base/check';
import { fail } from '../../base/errors';
import { createRandom } from '../../base/random';
import { checkPuzzle } from '../rules/checked';
import { NOT_LINEAR, refuseFeatures } from './features';
import { checkLimit, startEffort } from './base/effort';
import { buildGraph, type Graph } from './linear/graph';
import { allRoutes, buildModel, equationsOf } from './linear/model';
import { ignoredCells } from '../rules/rules';
import { listMoves, movesToWin } from './linear/moves';
import { inTime } from '../../base/pace';
import { shortlist } from './algebra/shortlist';
import type { ListOptions, Puzzle, Solutions } from '../types';

const MAX_SHUFFLES = 64;
const MAX_LISTED_ENTRIES = 50_000_000;

/**
 * Counts the sets of presses that win, and lists the shortest of them.
 *
 * @throws `invalid-option` under `litOnly` and for any mechanism, naming the rule that is the
 * cause.
 * @throws `too-tangled` where the list is not ready within `timeMs`. A `limit` of 0 only counts.
 * @throws `too-large` where the listed solutions would not fit in memory.
 *
 * @example
 * ```ts
 * import { create, solutions } from '@lights/core';
 *
 * const { count, moves } = solutions(create({ preset: 'classic' }));
 * console.log(count, moves[0]); // 4n, and the shortest
 * ```
 */
export function solutions(puzzle: Puzzle, options: ListOptions = {}): Solutions {
  if (checkPuzzle(puzzle).litOnly) {
    refuse('litOnly', 'false to list solutions, whose order would matter', true);
  }
  refuseFeatures('solutions', puzzle, [...NOT_LINEAR, 'several goals']);
  const effort = startEffort(options);
  const limit = checkLimit(options);
  const graph = buildGraph(puzzle);
  // A press has come round only when the ignored cells have too.
  const { periods } = equationsOf(puzzle, graph, []);
  const equations = { ...equationsOf(puzzle, graph, ignoredCells(puzzle)), periods };
  const model = effort.first((pace) => buildModel(graph, equations, pace));
  const routes = allRoutes(model, puzzle);
  const count = model.quietPlaces.reduce(
    (product, at) => product * BigInt(model.echelon.order(at)),
    BigInt(routes.length),
  );
  if (!limit || !count) return { count, moves: [] };
  if (Math.min(limit, Number(count)) * graph.pressCount > MAX_LISTED_ENTRIES) {
    fail('too-large', 'That many solutions do not fit in memory: lower the limit');
  }

  const moves = inTime(() =>
    shortlist(model, routes, limit, Infinity, effort.pace)?.map((listed) => {
      effort.pace(listed.length * graph.widest);
      return inPlayableOrder(graph, puzzle, listMoves(listed));
    }),
  );
  if (moves) return { count, moves };
  fail('too-tangled', 'The shortest solutions were not found in time. A limit of 0 counts them');
}

/** A longer solution may hold a shorter one. This looks for an order in which only its end wins. */
function inPlayableOrder(graph: Graph, puzzle: Puzzle, moves: number[]): number[] {
  const random = createRandom('order');
  for (let tries = 0; tries < MAX_SHUFFLES; tries++) {
    const won = movesToWin(graph, puzzle, moves);
    if (won === moves.length) break;
    const early = random.below(won);
    const late = won + random.below(moves.length - won);
    [moves[early], moves[late]] = [moves[late], moves[early]];
  }
  return moves;
}
