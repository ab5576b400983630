import { expect, test } from 'vitest';
import { create, fromPositionText, probabilities, view } from '..';
import { range } from '../../base/grid';
import { createRandom } from '../../base/random';
import { coded } from '../../testing/errors';
import { outsideData } from '../../testing/outside';
import { allLayouts, lattice, position, reveal, smallGame } from '../testing/boards';
import { fromLog, toChance } from './tally';

function expectBruteForce(seen) {
  const layouts = allLayouts(seen);
  if (!layouts.length) return expect(() => probabilities(seen)).toThrow(coded('impossible'));
  const wrong = probabilities(seen).filter((chance, cell) => {
    const exact = layouts.filter((layout) => layout[cell]).length / layouts.length;
    return !Object.is(chance, exact);
  });
  expect(wrong, JSON.stringify(seen)).toEqual([]);
}

test('agrees with brute force to the last bit', () => {
  for (const seed of range(600)) expectBruteForce(view(smallGame(seed)));
});

test('agrees with brute force on views with a wrong number or total', () => {
  const random = createRandom('wrong');
  for (const seed of range(600)) {
    const seen = view(smallGame(seed, 12));
    const cells = seen.cells.with(random.below(seen.cells.length), random.below(5) - 1);
    expectBruteForce({ ...seen, cells, mines: seen.mines + random.below(3) - 1 });
  }
});

const published = outsideData('mines-positions.json');
test.skipIf(!published)("gives JSMinesweeper's values on expert positions", () => {
  for (const { rows, mineProbability } of published.positions) {
    const chances = probabilities(fromPositionText(`30x16x99\n${rows.join('\n')}`));
    mineProbability.forEach((chance, cell) => expect(chances[cell]).toBeCloseTo(chance ?? 0, 7));
  }
});

test('equal chances are equal numbers, also where they are no simple fraction', () => {
  for (const seed of range(20)) {
    const seen = view(reveal(create({ level: 'expert', seed }), 250));
    const distinct = [...new Set(probabilities(seen))].sort((a, b) => a - b);
    expect(distinct.filter((chance, at) => chance - distinct[at - 1] < 1e-13)).toEqual([]);
  }
});

test('does not trust flags', () => {
  expect(probabilities(position(1, 'F1H'))).toEqual([0.5, 0, 0.5]);
});

test('names what no layout fits', () => {
  expect(() => probabilities(position(1, 'HHH', 'HH4'))).toThrow(
    coded('impossible', /row 2, column 3/),
  );
  expect(() => probabilities(position(2, 'H1H'))).toThrow(coded('impossible', /total of 2/));
});

test('names the totals that fit, where the given one does not', () => {
  for (const rows of [['H1H'], ['H1HHH'], ['H1H1H1H1H'], ['1HHH', 'HHH2'], ['H2HH1HH']]) {
    const totals = range(rows.join('').split('H').length);
    const fits = totals.filter((mines) => allLayouts(position(mines, ...rows)).length);
    const runs = fits
      .filter((mines) => !fits.includes(mines - 1))
      .map((from) => [from, fits.find((to) => to >= from && !fits.includes(to + 1))])
      .map(([from, to]) => (from < to ? `${from} to ${to}` : from));
    expect(() => probabilities(position(0, ...rows))).toThrow(
      coded('impossible', new RegExp(`fit a total of ${runs.join(' or ')}$`)),
    );
  }
});

test('stays exact where there are more layouts than a float can count', () => {
  let game = reveal(create({ rows: 150, cols: 150, mines: 4500, seed: 1 }), 0);
  for (let cell = 0; cell < 22500; cell += 97) if (!game.layout[cell]) game = reveal(game, cell);
  const chances = probabilities(view(game), { timeMs: Infinity });
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(4500, 6);
  expect(chances.filter((chance, cell) => chance === 1 - game.layout[cell])).toEqual([]);
});

test('a tiny chance is not rounded to certainty', () => {
  // The middle cell holds the mine of both 1s, or else they take a mine each from a sparse field.
  const chances = probabilities(position(2, `H1H1${'H'.repeat(900_000)}`));
  expect(chances[0]).toBeCloseTo(1 / 900_000, 12);
  expect([toChance(1, 1e-40), fromLog(-5000)].filter((chance) => chance % 1)).toHaveLength(2);
});

test('says so when a position is too tangled, or time is up', () => {
  expect(() => probabilities(lattice(120), { timeMs: Infinity })).toThrow(coded('too-tangled'));
  let clock = 0;
  expect(() => probabilities(lattice(16), { timeMs: 1, now: () => clock++ })).toThrow(
    coded('too-tangled'),
  );
});

test.each([[undefined], [{ rows: 1, cols: 2, mines: 1, cells: [9, -1] }], [{ rows: 1, cols: 2 }]])(
  'refuses the view %j',
  (seen) => expect(() => probabilities(seen)).toThrow(coded('invalid-option')),
);
