import { expect, test } from 'vitest';
import { createRandom, resumeRandom } from './checkedRandom';
import { range } from './grid';
import { coded } from '../testing/errors';

const draw = (random, count, limit) => range(count).map(() => random.below(limit));

test('a seed gives the same draws as a number and as a string, and another seed does not', () => {
  expect(draw(createRandom(7), 9, 1000)).toEqual(draw(createRandom('7'), 9, 1000));
  expect(draw(createRandom(7), 9, 1000)).not.toEqual(draw(createRandom(8), 9, 1000));
});

test('a state that went through JSON draws on where it left off', () => {
  const random = createRandom('pause');
  draw(random, 5, 6);
  const resumed = resumeRandom(JSON.parse(JSON.stringify(random.state())));
  expect(draw(resumed, 20, 6)).toEqual(draw(random, 20, 6));
});

test('low values are not favoured where the limit does not divide 2³²', () => {
  const low = draw(createRandom(1), 9000, 3 * 2 ** 30).filter((value) => value < 2 ** 30);
  expect(low.length / 9000).toBeCloseTo(1 / 3, 1);
});

test('neighbouring seeds spread their first draws evenly', () => {
  const counts = Array(16).fill(0);
  for (const seed of range(16000)) counts[createRandom(seed).below(16)]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquare).toBeLessThan(37.7); // p = 0.001
});

test.each([NaN, null, {}])('%s is no seed', (seed) => {
  expect(() => createRandom(seed)).toThrow(coded('invalid-option', /seed/));
});

test.for([undefined, 'abcd', [1, 2, 3], [1, 2, 3, -1], [1, 2, 3, '4'], [1, 2, 3, 2 ** 32]])(
  '%j is no state',
  (state) => {
    expect(() => resumeRandom(state)).toThrow(coded('invalid-option', /random must be/));
  },
);

test.each([0, -3, 2.5, NaN, undefined, 2 ** 32 + 1])('nothing is drawn below %s', (limit) => {
  for (const random of [createRandom(1), resumeRandom([1, 2, 3, 4])]) {
    expect(() => random.below(limit)).toThrow(coded('invalid-option', /limit/));
  }
});
