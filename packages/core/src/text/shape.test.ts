import { expect, test } from 'vitest';
import { decode as decodeChain } from '../chain';
import { fromPositionText } from '../mines';
import { decode } from '../toggle/text/decode';

test('a board that is not of the size in its title is refused', () => {
  expect(() => decode('3x3\n101\n010')).toThrow('line 1 is 3x3, but the board has 2 rows of 3');
  expect(() => decodeChain('4 x 4:\n1122\n2211\n1212')).toThrow('3 rows of 4');
  expect(() => fromPositionText('4x3\n01HH\n01HH', { mines: 1 })).toThrow('2 rows of 4');
  expect(decode('2x3\n101\n010')).toMatchObject({ rows: 2, cols: 3 });
});

test('a square size in the title settles a board on one line', () => {
  expect(decode('3x3\n101010110')).toMatchObject({ rows: 3, cols: 3 });
});

test('a start and a goal are not read as one tall board', () => {
  const both = '101\n010\n110\n\n000\n000\n000';
  expect(() => decode(both)).toThrow('Another board could start in line 5');
  expect(() => decodeChain('12\n21\n\n11\n22')).toThrow('Another board');
  expect(() => fromPositionText('1H\nHH\n\n1H\n1H', { mines: 1 })).toThrow('Another board');
  expect(decode(both, { rows: 6 })).toMatchObject({ rows: 6, cols: 3 });
});

test.each(['10\n\n01\n\n11\n\n00', '1010\n0101\n\n1100\n0011', '10\n01\n11\n\n00'])(
  'empty lines that only space the rows are skipped: %j',
  (text) => expect(decode(text).rows).toBe(4),
);

test('cells that count up are no header for being written as 1.0', () => {
  expect(decodeChain('1.0,2.0\n2.0,2.0\n3.0,1.0').cells).toEqual([1, 2, 2, 2, 3, 1]);
  expect(decode('0.0 1.0 2.0\n2.0 0.0 1.0').cells).toEqual([0, 1, 2, 2, 0, 1]);
});
