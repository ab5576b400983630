import { describe, expect, test } from 'vitest';
import { range } from '../base/grid';
import { coded } from '../testing/errors';
import { create, probabilities, status, view } from '.';
import { reveal } from './testing/boards';

const count = (layout) => layout.filter(Boolean).length;

test.each([
  ['opening', 9],
  ['safe', 1],
])(
  "with firstClick %s, mines fall evenly, in the click's row and column too",
  (firstClick, kept) => {
    const deals = 4000;
    const hits = Array(49).fill(0);
    for (const seed of range(deals)) {
      const game = reveal(create({ rows: 7, cols: 7, mines: 10, firstClick, seed }), 24);
      game.layout.forEach((mine, cell) => (hits[cell] += mine));
    }
    const clear = range(49).filter((cell) => !hits[cell]);
    expect(clear).toEqual(kept === 1 ? [24] : [16, 17, 18, 23, 24, 25, 30, 31, 32]);
    for (const hit of hits.filter(Boolean)) {
      expect(Math.abs(hit / deals - 10 / (49 - kept))).toBeLessThan(0.028);
    }
  },
);

test.each([16, 17, 24])('%i mines on 5×5 deal, whether or not an opening fits', (mines) => {
  const game = reveal(create({ rows: 5, cols: 5, mines, seed: 1 }), 12);
  expect(count(game.layout)).toBe(mines);
  expect(game.layout[12]).toBe(0);
  expect(game.cells[12] === 0).toBe(mines === 16);
});

test('a seed fixes the deal, and without one it varies', () => {
  const dealt = (seed) => reveal(create({ level: 'expert', seed }), 0).layout;
  expect(dealt('a')).toEqual(dealt('a'));
  expect(dealt('a')).not.toEqual(dealt('b'));
  expect(dealt()).not.toEqual(dealt());
});

describe('noGuess', () => {
  test.each([
    [9, 9, 10, 60],
    [16, 30, 99, 30],
    [16, 30, 170, 10],
    [16, 30, 300, 5],
    [5, 5, 8, 100],
    [1, 30, 8, 20],
    [2, 30, 12, 20],
    [50, 50, 550, 1],
  ])('%i×%i with %i mines is cleared by certain moves', (rows, cols, mines, deals) => {
    for (const seed of range(deals)) {
      const start = (seed * 7919) % (rows * cols);
      let game = reveal(create({ rows, cols, mines, seed, noGuess: true }), start);
      expect([count(game.layout), game.cells[start]]).toEqual([mines, 0]);
      while (status(game) === 'playing') {
        const chances = probabilities(view(game), { timeMs: Infinity });
        const safe = range(rows * cols).filter((cell) => game.cells[cell] < 0 && !chances[cell]);
        if (!safe.length) expect.fail(`seed ${seed} needs a guess`);
        game = safe.reduce(reveal, game);
      }
      expect(status(game)).toBe('won');
    }
  });

  test.each([
    [2, 2, 1, 0],
    [9, 9, 75, 40],
  ])('%i×%i with %i mines cannot be met, and says so', (rows, cols, mines, cell) => {
    const game = create({ rows, cols, mines, noGuess: true });
    expect(() => reveal(game, cell)).toThrow(coded('impossible', /use fewer/));
  });
});
