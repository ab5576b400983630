import { cached } from './cache';
import { buildGraph } from './graph';
import { buildModel, equationsOf, type Model } from './model';
import { ignoredCells } from '../../rules/rules';
import type { Pace } from '../../../base/pace';
import type { Puzzle } from '../../types';

/** A puzzle's model, which is kept for other boards on the same rules. */
export function modelOf(puzzle: Puzzle, pace: Pace, ignored = ignoredCells(puzzle)): Model {
  const { rows, cols, states, wrap, pattern, holes, effects, buttons } = puzzle;
  const build = (): Model => {
    const graph = buildGraph(puzzle);
    return buildModel(graph, equationsOf(puzzle, graph, ignored), pace);
  };
  const key = [rows, cols, states, wrap, pattern, holes, effects, buttons, ignored];
  return cached(key, build, wordsIn);
}

/** About how much a model holds, and so how much work each board on it takes. */
export function wordsIn({ graph, echelon }: Model): number {
  return graph.targets.length + echelon.width ** 2 / 8;
}
