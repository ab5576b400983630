import fc from 'fast-check';
import { expect, it } from 'vitest';
import { create, hint, play, PRESETS, solve, status } from '..';
import { range } from '../../base/grid';
import { createRandom } from '../../base/random';
import { bruteForce, mixedPuzzles, smallPuzzles, wins } from '../testing/brute';

/** Follows hints for as long as they come, each with fewer presses to go, and gives their moves. */
function follow(start, most = Infinity) {
  const moves = [];
  let remaining = Infinity;
  for (let puzzle = start, next; moves.length < most && (next = hint(puzzle));) {
    expect(next.remaining).toBeLessThan(remaining);
    remaining = next.remaining;
    moves.push(next.move);
    puzzle = play(puzzle, next.move);
  }
  return moves;
}

it.each([false, true])('leads the shortest way on small rules, with litOnly %s', (litOnly) => {
  const check = (puzzle) => {
    const moves = follow(puzzle);
    expect(moves).toHaveLength(bruteForce(puzzle) ?? 0);
    expect(wins(puzzle, moves)).toBe(moves.length > 0 || status(puzzle) === 'won');
  };
  fc.assert(fc.property(smallPuzzles(600, litOnly), check), { numRuns: 150 });
  mixedPuzzles(200, litOnly).forEach(check);
});

it.each(PRESETS)('leads the shortest way on %s', (preset) => {
  const puzzle = create({ preset, seed: 3 });
  const moves = follow(puzzle);
  expect(wins(puzzle, moves)).toBe(true);
  expect(moves).toHaveLength(solve(puzzle, { timeMs: Infinity }).moves.length);
});

it.each([
  { rows: 13, cols: 13, pattern: 'lines', states: 4 },
  { rows: 9, cols: 9, wrap: true, states: 6, pattern: 'square' },
  { rows: 10, cols: 10, litOnly: true },
  { rows: 19, cols: 19, litOnly: true },
  { rows: 10, cols: 10, litOnly: true, states: 4, goal: 'off' },
  { preset: 'cube', litOnly: true },
  { rows: 6, cols: 6, litOnly: true, pattern: 'knight', states: 4, goal: 'off' },
])('leads to a win without a proof of the minimum on %j', (options) => {
  const puzzle = create({ ...options, seed: 1 });
  expect(hint(puzzle).optimal).toBe(false);
  expect(wins(puzzle, follow(puzzle))).toBe(true);
});

it('has lit-only hints where many plans share the work', () => {
  const puzzle = create({ rows: 29, cols: 29, litOnly: true, goal: 'off', seed: 1 });
  expect(follow(puzzle, 2)).toHaveLength(2);
});

it('keeps gaining among 2⁶⁴ solutions, and sees a win that is near', () => {
  expect(follow(create({ rows: 79, cols: 79, seed: 1 }), 10)).toHaveLength(10);
  const near = create({ rows: 79, cols: 79, par: 12, seed: 1 });
  expect(hint(near)).toMatchObject({ remaining: 12, optimal: true });
  expect(wins(near, follow(near))).toBe(true);
});

it.each([
  [30, 60, 4, 4, 4],
  [30, 60, 4, 4, 10],
  [8, 40, 3, 4, 3],
  [24, 50, 3, 12, 3],
])(
  'finds the par on %i cells with %i buttons, %i states, %i cells each: par %i',
  (cols, count, states, touches, par) => {
    for (const seed of range(3)) {
      const { below } = createRandom(seed);
      const buttons = range(count).map(() => {
        const cells = range(cols);
        return range(touches).map(() => cells.splice(below(cells.length), 1)[0]);
      });
      const puzzle = create({
        rows: 1,
        cols,
        states,
        buttons,
        par,
        seed,
        goal: seed ? 'off' : 'same',
      });
      expect(hint(puzzle)).toMatchObject({ remaining: par, optimal: true });
      expect(wins(puzzle, follow(puzzle))).toBe(true);
      expect(solve(puzzle, { timeMs: Infinity }).moves).toHaveLength(par);
    }
  },
);
