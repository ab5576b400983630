import fc from 'fast-check';
import { expect, test } from 'vitest';
import { create, hint, play, preview, status } from '.';
import { range } from '../grid';
import { coded } from '../testing/errors';
import { WEIGHTS } from './evaluate';
import { ratePosition, search } from './search';

const unhurried = { now: () => 0 };
const anyGame = fc
  .tuple(fc.integer({ min: 2, max: 5 }), fc.nat(), fc.array(fc.nat(), { maxLength: 40 }))
  .map(([size, seed, picks]) =>
    picks.reduce((game, pick) => play(game, pick % size ** 2), create({ size, seed, max: 3 })),
  )
  .filter((game) => status(game) === 'playing');

test('it never reads the numbers that the player cannot see', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const blind = Object.defineProperty({ ...game }, 'random', {
        get: () => expect.unreachable(),
      });
      expect(hint(blind, unhurried)).toEqual(hint(game, unhurried));
    }),
  );
});

test('its plan is legal, and its reason true', () => {
  fc.assert(
    fc.property(anyGame, (start) => {
      const { move, plan, reason } = hint(start, unhurried);
      expect(reason === 'clears').toBe(preview(start, move).cleared.length > 0);
      let game = start;
      for (const cell of plan) {
        expect(game.locked).not.toContain(cell);
        game = play(game, cell);
      }
      expect(plan[0]).toBe(move);
      if (plan.length < 3) expect(status(game)).toBe('over');
    }),
  );
});

test('rating only the two lines that change finds the move that rating every board finds', () => {
  fc.assert(
    fc.property(anyGame, (start) => {
      // So high that no move raises it: the quick rating uses the `max` before the move.
      const game = { ...start, max: 20 };
      const worth = (cell) =>
        ratePosition(play(game, cell)) + (preview(game, cell).cleared.length ? WEIGHTS.clear : 0);
      const legal = range(game.cells.length).filter((cell) => preview(game, cell));
      const [move] = search(game, game.queue.slice(0, 1), 1, () => 1);
      expect(worth(move)).toBeCloseTo(Math.max(...legal.map(worth)));
    }),
  );
});

test.each([
  ['row', (step) => 10 + step],
  ['column', (step) => 3 + 5 * step],
])('it uses all three numbers to clear a %s', (_, at) => {
  const cells = Array(25).fill(0);
  [9, 9, 9, 7].forEach((value, step) => (cells[at(step)] = value));
  const game = create({ cells, locked: [0, 1, 2].map(at), queue: [4, 2, 5] });
  expect(hint(game, unhurried).plan).toEqual([4, 3, 4].map(at));
});

test('it plays whole games well', () => {
  const scores = range(10).map((seed) => {
    let game = create({ seed });
    for (let advice; (advice = hint(game, unhurried));) game = play(game, advice.move);
    expect(status(game)).toBe('over');
    return game.score;
  });
  expect(scores.reduce((a, b) => a + b) / scores.length).toBeGreaterThan(3000);
});

test('out of time, it still gives a move', () => {
  expect(hint(create(), { timeMs: 0 }).plan).toHaveLength(1);
  expect(() => hint(create(), { timeMs: -1 })).toThrow(coded('invalid-option', /timeMs/));
});
