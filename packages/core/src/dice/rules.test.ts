import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coded } from '../testing/errors';
import { begin, record, undo } from '../timeline';
import { create, decode, encode, hint, play, rules, status } from '.';

const roll = { type: 'roll' };

/** Pearson's statistic, in standard deviations from what fair dice give. */
function deviation(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquared - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}

function countThrows(options, throws, bins, binsOf) {
  const counts = Array(bins).fill(0);
  for (let game = create(options); game.rolls < throws;) {
    game = play(game, roll);
    for (const bin of binsOf(game.faces)) counts[bin]++;
  }
  return counts;
}

describe('a throw', () => {
  test.each([2, 3, 6, 7, 20, 100])('favours no face of %i', (sides) => {
    const counts = countThrows({ count: 100, sides, seed: 1 }, 1000, sides, (faces) =>
      faces.map((face) => face - 1),
    );
    expect(counts).toHaveLength(sides);
    expect(deviation(counts)).toBeLessThan(4);
  });

  test('favours no face where a plain remainder would make a third twice as likely', () => {
    const counts = countThrows({ count: 100, sides: 3 * 2 ** 30, seed: 1 }, 300, 3, (faces) =>
      faces.map((face) => Math.floor((face - 1) / 2 ** 30)),
    );
    expect(deviation(counts)).toBeLessThan(4);
  });

  test('gives each pair of faces equally often', () => {
    const counts = countThrows({ seed: 2 }, 36_000, 36, ([a, b]) => [(a - 1) * 6 + b - 1]);
    expect(deviation(counts)).toBeLessThan(4);
  });

  test('comes again after an undo', () => {
    const thrown = record(rules, begin(create({ count: 20 })), roll);
    expect(record(rules, undo(rules, thrown), roll).game).toEqual(thrown.game);
  });

  test('made with real dice is copied, and leaves the seeded throws alone', () => {
    const start = create({ count: 3, seed: 3 });
    const dice = [1, 5, 2];
    const entered = play(start, { type: 'roll', dice });
    dice[0] = 6;
    expect(entered).toMatchObject({ faces: [1, 5, 2], rolls: 1 });
    expect(play(entered, roll).faces).toEqual(play(start, roll).faces);
  });

  test('is always the hint, and never ends the game', () => {
    const game = create({ count: 3, sides: 8 });
    expect(hint(game).expected).toBe(13.5);
    expect(status(play(game, hint(game).move))).toBe('playing');
  });
});

test.each([
  [{ count: 0 }, /count/],
  [{ count: 1e9 }, /count/],
  [{ sides: 1 }, /sides/],
  [{ sides: 6.5 }, /sides/],
  [{ seed: {} }, /seed/],
])('refuses the options %j', (options, cause) => {
  expect(() => create(options)).toThrow(coded('invalid-option', cause));
});

test.each([
  null,
  3,
  { type: 'bet' },
  ...[[1], [0, 1], [1, 7], '12'].map((dice) => ({ ...roll, dice })),
])('refuses the move %j', (move) =>
  expect(() => play(create(), move)).toThrow(coded('invalid-move')),
);

test('a state survives JSON and its code', () => {
  const sides = fc.integer({ min: 2, max: 2 ** 32 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 30 }), sides, fc.nat(), (count, sides, seed) => {
      const start = create({ count, sides, seed });
      for (const game of [start, play(start, roll)]) {
        expect(rules.revive(JSON.parse(JSON.stringify(game)))).toStrictEqual(game);
        expect(decode(encode(game))).toStrictEqual(game);
      }
    }),
  );
});
