import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../grid';
import { smallPuzzles } from '../testing/brute';
import { create, touched } from '..';
import { branch } from './branch';
import { addMultiple, total } from './counts';
import { buildGraph, targetsOf } from './graph';
import { UNHURRIED } from './pace';
import { quietSetsOf } from './quiet';
import { routeTo } from './shorten';
import { meet } from './split/meet';
import { splitOf } from './split/quarters';
import { systemOf } from './system';
import { tryWindows } from './windows';

function largestPart(options) {
  const puzzle = create({ goal: 'off', ...options });
  const system = systemOf(puzzle, UNHURRIED);
  const part = quietSetsOf(system, UNHURRIED).parts.at(-1);
  const { presses } = routeTo(system, puzzle, 0);
  return { part, start: Uint8Array.from(part.cells, (cell) => presses[cell]) };
}

function shortestBy(search, start) {
  let best = total(start);
  const answer = search((presses) => (best = total(presses)));
  return { best, answer };
}

function shortestByListing({ generators, orders, lanes }, start) {
  const presses = start.slice();
  const visit = (depth) => {
    if (depth === generators.length) return total(presses);
    let best = Infinity;
    for (let times = 0; times < orders[depth]; times++) {
      best = Math.min(best, visit(depth + 1));
      addMultiple(presses, generators[depth], 1, lanes.states);
    }
    addMultiple(presses, generators[depth], lanes.states - orders[depth], lanes.states);
    return best;
  };
  return visit(0);
}

it('holds the same cells in the graph as `touched` gives', () => {
  const check = (puzzle) => {
    const graph = buildGraph(puzzle);
    for (const cell of range(graph.size)) {
      expect([...targetsOf(graph, cell)].sort()).toEqual([...touched(puzzle, cell)].sort());
    }
  };
  fc.assert(fc.property(smallPuzzles(2 ** 20, false), check));
});

it.each([
  { rows: 9, cols: 9 },
  { rows: 11, cols: 11, states: 3 },
  { rows: 4, cols: 4, states: 12 },
  { rows: 9, cols: 9, states: 4, pattern: 'x' },
  { preset: 'lines' },
])('bounds and branches to what listing every solution gives on %j', (options) => {
  for (const seed of range(4)) {
    const { part, start } = largestPart({ ...options, seed });
    const shortest = shortestByListing(part, start);
    expect(shortestBy((take) => branch(part, start, UNHURRIED, take), start)).toEqual({
      best: shortest,
      answer: true,
    });
    const windows = shortestBy((take) => tryWindows(part, start, UNHURRIED, take), start);
    expect(windows.answer).toBeLessThanOrEqual(shortest);
    expect(windows.best).toBeGreaterThanOrEqual(shortest);
  }
});

it.each([
  { rows: 19, cols: 19 },
  { rows: 19, cols: 39 },
  { rows: 23, cols: 23 },
  { rows: 10, cols: 10, wrap: true },
  { rows: 12, cols: 12, wrap: true },
  { rows: 17, cols: 17, wrap: true },
  { rows: 8, cols: 8, pattern: 'square' },
  { rows: 7, cols: 9, pattern: 'lines' },
])('meets in the middle at the length that branching gives on %j', (options) => {
  for (const seed of range(6)) {
    const { part, start } = largestPart({ ...options, seed });
    const split = splitOf(part, UNHURRIED);
    expect(shortestBy((take) => meet(split, start, UNHURRIED, take), start).best).toBe(
      shortestBy((take) => branch(part, start, UNHURRIED, take), start).best,
    );
  }
});
