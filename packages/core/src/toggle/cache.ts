import { buildGraph } from './graph';
import { buildModel, equationsOf, type Model } from './model';
import { ignoredCells } from './rules';
import type { Pace } from './solver/pace';
import type { Puzzle } from './types';

const MAX_MODELS = 8;
/** Past this weight, only the newest model is kept. */
const MAX_WORDS = 2_000_000;

/** The newest first. */
const cache: { readonly key: unknown[]; readonly model: Model }[] = [];

/** A puzzle's model. That of the last few sets of rules is kept. */
export function modelOf(puzzle: Puzzle, pace: Pace, ignored = ignoredCells(puzzle)): Model {
  const { rows, cols, states, wrap, pattern, holes, effects, buttons } = puzzle;
  const key = [rows, cols, states, wrap, pattern, holes, effects, buttons, ignored];
  const index = cache.findIndex((entry) => sameData(entry.key, key));
  if (!index) return cache[0].model;
  const [known] = index > 0 ? cache.splice(index, 1) : [];
  makeRoom();
  if (known) cache.unshift(known);
  else {
    const graph = buildGraph(puzzle);
    cache.unshift({ key, model: buildModel(graph, equationsOf(puzzle, graph, ignored), pace) });
  }
  return cache[0].model;
}

function makeRoom(): void {
  let words = 0;
  const firstDropped = cache.findIndex(({ model: { graph, echelon } }, at) => {
    words += graph.targets.length + echelon.width ** 2 / 8;
    return at + 1 >= MAX_MODELS || words > MAX_WORDS;
  });
  if (firstDropped >= 0) cache.length = firstDropped;
}

function sameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (!sameData(one[at], other[at])) return false;
  return true;
}
