import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countBits } from '../base/countBits';
import { range } from '../base/grid';
import { mirror, partners, span } from './bits';

const members = (bits) => range(32).filter((number) => (bits >>> number) & 1);

test('countBits and partners agree with a list of the members', () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(62), (bits, total) => {
      expect(countBits(bits)).toBe(members(bits).length);
      const lacking = range(32).filter((number) => members(bits).includes(total - number));
      expect(members(partners(mirror(bits), total))).toEqual(lacking);
    }),
  );
});

test('a span holds both its ends, or nothing', () => {
  expect(members(span(3, 5))).toEqual([3, 4, 5]);
  expect(members(span(0, 30))).toEqual(range(31));
  expect(span(7, 5)).toBe(0);
});
