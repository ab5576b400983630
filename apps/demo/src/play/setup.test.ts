import { create } from '@lights/core';
import { expect, test } from 'vitest';
import { optionsOf, parsOf, readSetup, usualSetup } from './setup';
import { VARIANTS } from './variants';

test.each(Object.keys(VARIANTS))('%s deals at three rising pars', (variant) => {
  const setup = usualSetup(variant);
  const [easy, medium, hard] = parsOf(setup);
  expect(easy < medium && medium < hard).toBe(true);
  expect(() => create({ ...optionsOf({ ...setup, par: hard }), seed: 1 })).not.toThrow();
});

test.each([
  [1, 9],
  [9, 1],
  [1, 50],
  [2, 5],
])('every par on offer at %i×%i can be dealt', (rows, cols) => {
  for (const variant of Object.keys(VARIANTS).filter((name) => !VARIANTS[name].fixed)) {
    for (const par of parsOf({ variant, rows, cols })) {
      const { cells } = create({ ...optionsOf({ variant, rows, cols, par }), seed: 1 });
      expect(cells).toHaveLength(rows * cols);
    }
  }
});

test('a route with a par still opens where that par is not on offer', () => {
  const setup = readSetup({ variant: 'lines', size: '3x46', par: '24' });
  expect([setup.par, parsOf(setup)]).toEqual([24, []]);
});

test.each([
  { variant: 'constructor' },
  { variant: 'classic', size: '101x5' },
  { variant: 'classic', size: '0x5' },
  { variant: 'classic', size: '5' },
  { variant: 'classic', size: '5x5', par: '-1' },
  { variant: 'classic', size: '100x100', par: '900' },
])('%o names no puzzle', (params) => {
  expect(readSetup(params)).toBeUndefined();
});
