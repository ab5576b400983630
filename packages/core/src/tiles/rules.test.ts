import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coded } from '../testing/errors';
import { begin, record, undo } from '../timeline';
import { create, decode, encode, play, preview, rules, status } from '.';

const small = (cells, options) => create({ cells, queue: [2, 1, 1], seed: 1, ...options });

test('starts empty, with three numbers from 1 to 6', () => {
  expect(create()).toMatchObject({ cells: Array(25).fill(0), locked: [], score: 0, max: 6 });
  const queues = Array.from({ length: 30 }, (_, seed) => create({ seed }).queue);
  expect(queues[0]).toHaveLength(3);
  expect([...new Set(queues.flat())].sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

describe('a move', () => {
  test('turns an empty cell green, a green one red, and leaves a red one', () => {
    const green = play(create({ queue: [2, 5, 1] }), 7);
    expect([green.cells[7], green.locked, green.score]).toEqual([2, [], 2]);
    expect(green.queue.slice(0, 2)).toEqual([5, 1]);
    const red = play(green, 7);
    expect([red.cells[7], red.locked, red.score]).toEqual([7, [7], 7]);
    expect(play(red, 7)).toBe(red);
    expect(preview(red, 7)).toBeUndefined();
  });

  test('clears a row of one value, green or red', () => {
    const game = small([5, 5, 3, 1, 0, 0, 0, 0, 4], { locked: [0, 8] });
    expect(preview(game, 2)).toEqual({ value: 5, locks: true, cleared: [0, 1, 2], points: 17 });
    expect(play(game, 2)).toMatchObject({
      cells: [0, 0, 0, 1, 0, 0, 0, 0, 4],
      locked: [8],
      score: 17,
    });
  });

  test('clears a column', () => {
    expect(play(small([1, 2, 0, 0]), 3)).toMatchObject({ cells: [1, 0, 0, 0], score: 6 });
  });

  test('clears only the row where both are full', () => {
    expect(play(small([0, 2, 2, 0]), 0)).toMatchObject({ cells: [0, 0, 2, 0], score: 6 });
  });

  test.each([
    [118, 6],
    [119, 7],
    [5000, 7],
  ])('of 2 from a score of %i leaves max at %i', (score, max) => {
    expect(play(small([0, 0, 0, 0], { score }), 0).max).toBe(max);
  });

  test('draws from the max that it has just raised', () => {
    const drawn = (seed) => play(create({ score: 200, seed }), 0).queue[2];
    expect(Array.from({ length: 50 }, (_, seed) => drawn(seed))).toContain(7);
  });

  test('ends the game with the last red cell, unless its line clears', () => {
    expect(status(play(small([9, 8, 7, 1], { locked: [0, 1, 2] }), 3))).toBe('over');
    expect(status(play(small([9, 8, 3, 1], { locked: [0, 1, 2] }), 3))).toBe('playing');
  });

  test('that is undone leaves the numbers to come as they were', () => {
    const start = begin(create());
    const playAll = (timeline, cells) =>
      cells.reduce((t, cell) => record(rules, t, cell), timeline);
    const undone = undo(rules, playAll(start, [12]));
    expect(playAll(undone, [0, 0, 1]).game.queue).toEqual(playAll(start, [12, 3, 4]).game.queue);
  });

  test.each([-1, 25, 1.5, '3', null])('to %j is an error', (cell) => {
    expect(() => play(create(), cell)).toThrow(coded('invalid-move', /cell/));
  });
});

test('takes any array-like, and draws what the queue lacks', () => {
  const game = create({ cells: Uint8Array.of(1, 0, 3, 4), locked: [3, 0, 3], queue: [9] });
  expect(game).toMatchObject({ size: 2, cells: [1, 0, 3, 4], locked: [0, 3], max: 9 });
  expect(game.queue).toEqual([9, expect.any(Number), expect.any(Number)]);
});

test.each([
  [{ size: 1 }, /size/],
  [{ size: 1e6 }, /size/],
  [{ cells: [1, 2, 3] }, /cells/],
  [{ cells: 5 }, /cells/],
  [{ size: 3, cells: [1, 2, 3, 4] }, /cells/],
  [{ cells: [0, 0, 0, -1] }, /cells/],
  [{ locked: [3] }, /locked cell/],
  [{ locked: [25] }, /locked/],
  [{ queue: [0] }, /queue/],
  [{ queue: [1, 1, 1, 1] }, /queue/],
  [{ queue: [7], max: 6 }, /queue/],
  [{ max: 0 }, /max/],
  [{ score: -1 }, /score/],
])('refuses the options %j', (options, cause) => {
  expect(() => create(options)).toThrow(coded('invalid-option', cause));
});

test('every state survives JSON and its code, and no number placed is lost', () => {
  const size = fc.integer({ min: 2, max: 5 });
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  fc.assert(
    fc.property(size, fc.nat(), fc.array(fc.nat(), { size: 'medium' }), (size, seed, picks) => {
      let game = create({ size, seed, max: 2 });
      let placed = 0;
      for (const pick of picks) {
        const before = game;
        game = play(game, pick % size ** 2);
        if (game !== before) placed += before.queue[0];
        // A number scores once when it is placed, and again when it leaves the board.
        expect(game.score).toBe(2 * placed - sum(game.cells));
        expect(rules.revive(JSON.parse(JSON.stringify(game)))).toStrictEqual(game);
        expect(decode(encode(game))).toStrictEqual(game);
      }
    }),
  );
});
