import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../../base/grid';
import { smallPuzzles } from '../../testing/brute';
import { create, touched } from '../..';
import { modelOf } from '../linear/modelOf';
import { buildGraph, targetsOf } from '../linear/graph';
import { allRoutes } from '../linear/model';
import { bestBelow } from './best';
import { branch } from './branch';
import { UNHURRIED } from '../../../base/pace';
import { quietSetsOf } from './quiet';
import { cosetsOf, meetInCosets } from './split/cosets';
import { addMultiple, pick, total } from './vector';
import { walkThrough } from './walkthrough';
import { tryWindows } from './windows';

function largestPart(options) {
  const puzzle = create({ goal: 'off', ...options });
  const model = modelOf(puzzle, UNHURRIED);
  const part = quietSetsOf(model, UNHURRIED).parts.at(-1);
  const [{ presses }] = allRoutes(model, puzzle);
  return { part, start: pick(presses, part.presses) };
}

function shortestBy(search, subject, start) {
  const best = bestBelow(total(start), () => {});
  search(subject, start, best, UNHURRIED);
  return best.length;
}

function shortestByListing({ generators, orders, lanes, periods }, start) {
  const presses = start.slice();
  const visit = (depth) => {
    if (depth === generators.length) return total(presses);
    let best = Infinity;
    for (let times = 0; times < orders[depth]; times++) {
      best = Math.min(best, visit(depth + 1));
      addMultiple(presses, generators[depth], 1, periods);
    }
    addMultiple(presses, generators[depth], lanes.modulus - orders[depth], periods);
    return best;
  };
  return visit(0);
}

it('holds the same cells in the graph as `touched` gives', () => {
  const check = (puzzle) => {
    const graph = buildGraph(puzzle);
    for (const cell of range(graph.pressCount)) {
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
    expect(shortestBy(branch, part, start)).toBe(shortest);
    expect(shortestBy(walkThrough, part, start)).toBe(shortest);
    const onBetter = (presses) => expect(total(presses)).toBeGreaterThanOrEqual(shortest);
    expect(tryWindows(part, start, UNHURRIED, onBetter)).toBeLessThanOrEqual(shortest);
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
  { rows: 15, cols: 15, states: 4, wrap: true, par: 60 },
  { rows: 7, cols: 7, states: 8, pattern: 'lines' },
  { rows: 19, cols: 19, states: 6, par: 12 },
  { rows: 10, cols: 10, states: 4, wrap: true, par: 10 },
])('meets in the middle at the length that branching gives on %j', (options) => {
  for (const seed of range(6)) {
    const { part, start } = largestPart({ ...options, seed });
    const meet = (...rest) => meetInCosets(cosetsOf(part, UNHURRIED), ...rest);
    expect(shortestBy(meet, part, start)).toBe(shortestBy(branch, part, start));
  }
});

it.each([
  { rows: 19, cols: 19 },
  { rows: 23, cols: 23 },
  { rows: 12, cols: 12, wrap: true },
  { rows: 7, cols: 9, pattern: 'lines' },
])('meets each solution below a length just once on %j', (options) => {
  const { part, start } = largestPart({ ...options, seed: 1 });
  const length = shortestBy(branch, part, start) + 12;
  const listBy = (search) => {
    const found = [];
    const best = { length, take: (presses) => found.push(presses.join('')) };
    expect(search(part, start, best, UNHURRIED)).toBe(true);
    return found.sort();
  };
  expect(listBy((...rest) => meetInCosets(cosetsOf(part, UNHURRIED), ...rest))).toEqual(
    listBy(branch),
  );
});
