import { create, encode, isLightsError } from '@lights/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_CODE_LENGTH } from './links';
import { readLink } from './readLink';

const puzzle = create({ preset: 'hex', seed: 'link' });
const code = encode(puzzle);

test('a link opens its puzzle, and one cut anywhere is refused', () => {
  expect(readLink(code)).toEqual(puzzle);
  for (let length = 0; length < code.length; length++) {
    expect(() => readLink(code.slice(0, length))).toThrow(/cut short/);
  }
});

test('a code that is too long, or a board too large to show, is refused', () => {
  expect(() => readLink(code.padEnd(MAX_CODE_LENGTH + 1, 'A'))).toThrow(/too large for a link/);
  const huge = create({ rows: 201, cols: 200, cells: Array(40_200).fill(1) });
  expect(() => readLink(encode(huge))).toThrow(/too large to show/);
});

test('a changed link opens the same puzzle or says what is wrong', () => {
  fc.assert(
    fc.property(fc.nat(code.length), fc.string(), (at, junk) => {
      let opened;
      try {
        opened = readLink(code.slice(0, at) + junk + code.slice(at + 1));
      } catch (error) {
        return isLightsError(error) || /cut short/.test(error.message);
      }
      expect(opened).toEqual(puzzle);
    }),
    { seed: 7, numRuns: 500 },
  );
});
