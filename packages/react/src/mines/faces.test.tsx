import { expect, test } from 'vitest';
import { toFinePercent, toPercent } from './faces';

test('a chance gives one figure, whatever its rounding noise', () => {
  expect([0.375 - 1e-15, 0.375, 0.375 + 1e-15].map(toPercent)).toEqual([38, 38, 38]);
});

test('only a certain cell shows 0 or 100', () => {
  const chances = [0, 1e-9, 1 - 1e-9, 1];
  expect(chances.map(toPercent)).toEqual([0, 1, 99, 100]);
  expect(chances.map(toFinePercent)).toEqual([0, 0.1, 99.9, 100]);
});
