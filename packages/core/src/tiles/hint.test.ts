import fc from 'fast-check';
import { expect, test } from 'vitest';
import { create, hint, play, preview, status } from '.';
import { range } from '../base/grid';
import { coded } from '../testing/errors';
import { extend, follow, startPath } from './beam';
import { rateSide } from './evaluate';

const unhurried = { now: () => 0 };
const anyGame = fc
  .tuple(
    fc.constantFrom(2, 3, 4, 5, 5, 5),
    fc.constantFrom(3, 6, 18, 30, 31),
    fc.nat(),
    fc.array(fc.nat(), { maxLength: 40, size: 'max' }),
  )
  .map(([size, max, seed, picks]) =>
    picks.reduce((game, pick) => play(game, pick % size ** 2), create({ size, seed, max })),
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

test('rating only the line that changes gives what rating the whole board gives', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const judge = { rate: rateSide };
      const candidates = extend([startPath(judge, game)], game.queue[0], 25);
      expect(candidates.length).toBeGreaterThan(0);
      for (const candidate of candidates) {
        const path = follow(candidate);
        // A clear is always rated on the whole board.
        if (!path.position.cells[candidate.cell]) continue;
        const { sides } = startPath(judge, path.position);
        expect(sides).toContainEqual(path.sides[0]);
        const worths = sides.map(({ worth }) => worth);
        expect(worths).toContainEqual(expect.closeTo(candidate.worth, 9));
      }
    }),
  );
});

test('it clears a column to rescue the rows', () => {
  // prettier-ignore
  const cells = [
    7, 7, 9, 0, 0,
    6, 6, 9, 0, 0,
    8, 8, 9, 0, 0,
    5, 5, 9, 0, 0,
    4, 4, 3, 0, 0,
  ];
  const locked = range(25).filter((cell) => cells[cell] > 3);
  const advice = hint(create({ cells, locked, queue: [6, 1, 1] }), unhurried);
  expect(advice).toMatchObject({ move: 22, reason: 'clears' });
});

test('on the largest board it plans all three numbers', () => {
  expect(hint(create({ size: 100, max: 500, seed: 1 }), unhurried).plan).toHaveLength(3);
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
  const scores = range(6).map((seed) => {
    let game = create({ seed });
    for (let advice; (advice = hint(game, unhurried));) game = play(game, advice.move);
    expect(status(game)).toBe('over');
    return game.score;
  });
  expect(scores.reduce((a, b) => a + b) / scores.length).toBeGreaterThan(4000);
});

test('out of time, it still gives a move', () => {
  expect(hint(create(), { timeMs: 0 }).plan).toHaveLength(1);
  expect(() => hint(create(), { timeMs: -1 })).toThrow(coded('invalid-option', /timeMs/));
});

test('wherever the clock stops it, the plan is legal', () => {
  const start = range(12).reduce((game, cell) => play(game, cell), create({ seed: 1, max: 18 }));
  for (const timeMs of range(100)) {
    let ticks = 0;
    const { plan } = hint(start, { timeMs, now: () => ticks++ });
    expect(plan.length).toBeGreaterThan(0);
    expect(ticks).toBeLessThanOrEqual(timeMs + 2);
    let game = start;
    for (const cell of plan) {
      expect(game.locked).not.toContain(cell);
      game = play(game, cell);
    }
  }
});
