import { expect, test } from 'vitest';
import { fromPositionText, probabilities, toPositionText } from '..';
import { asking } from '../../testing/errors';

const read = (text, options) =>
  toPositionText(fromPositionText(text, options)).trim().replaceAll('\n', '/');

test.each([
  '4x3x2\n01H?\n01?H\n01HH',
  '4x3x2\n.1xx\n.1xx\n.1xx',
  '4x3x2\n_1##\n_1##\n_1##',
  '4x3x2\n01..\n01..\n01..',
  '4x3x2\n01 HH\n01 HH\n01 HH\n1999',
  '4x3x2\n01HH/01HH/01HH',
  '4x3x2\n  1 2 3 4\n1 0 1 H H\n2 0 1 H H\n3 0 1 H H',
  '4x3x2\n0 1 -1 -1\n0 1 -1 -1\n0 1 -1 -1',
  '4x3x2\n[[0, 1, -1, -1], [0, 1, -1, -1], [0, 1, -1, -1]]',
  'U = hidden, B = open\n4x3x2\nB1UU\nB1UU\nB1UU',
  '4 3 2\n0 1 ? ?\n0 1 ? ?\n0 1 ? ?',
  '4x3x2\n["01HH", "01HH", "01HH"]',
])('reads %j', (text) => expect(read(text)).toBe('4x3x2/01HH/01HH/01HH'));

test.each([
  ['2x1\nxx1', '3x2x2/2H1/HH1'],
  ['1x2x1\n1x2xx', '5x2x2/1H2H1/1H2HH'],
])('keeps a row that looks like a size in %j', (text, position) => {
  expect(read(text, { mines: 2 })).toBe(position);
});

test('asks for the total, which the text itself overrides', () => {
  const text = 'Where next?\n.1xx\n.1Fx\n.1xx';
  expect(() => read(text)).toThrow(asking('mines'));
  expect(read(text, { mines: 2 })).toBe('4x3x2/01HH/01FH/01HH');
  expect(read('2x1x1\n1H', { mines: 0 })).toBe('2x1x1/1H');
});

test.each([
  ['3x2x1\n01.\n01H', 'hidden', '3x2x1/01H/01H'],
  ['3x2x2\n..x\n.21', 'hidden', '3x2x2/HHF/H21'],
  ['3x2x1\n.1H\n01H', 'open', '3x2x1/01H/01H'],
])('asks what the dots of %j are', (text, blank, position) => {
  expect(() => read(text)).toThrow(asking('blank'));
  expect(read(text, { blank })).toBe(position);
});

test('a blank outer column counts where the first line gives the width', () => {
  const read = (row) => fromPositionText(`4x3x2\n${row}\n${row}\n${row}`);
  expect(read(' 1??')).toEqual(read('01HH'));
  expect(read('??1 ')).toEqual(read('HH10'));
});

test('a field between separators is a cell, also in a row that has no other', () => {
  const view = fromPositionText(',,,\n1,,,1\n,,,', { mines: 2, blank: 'hidden' });
  expect(toPositionText(view)).toBe('4x3x2\nHHHH\n1HH1\nHHHH\n');
  const chances = [...probabilities(view)].filter((_, cell) => view.cells[cell] < 0);
  expect(chances).toEqual(Array(10).fill(expect.closeTo(0.2)));
});

test.each([
  ['01U\n01U', { U: 'hidden' }, '3x2x1/01H/01H'],
  ['01#\n01H', { '#': 'flag' }, '3x2x1/01F/01H'],
  ['.1-\n.1-', { '.': 'open', '-': 'hidden' }, '3x2x1/01H/01H'],
  ['Stars are the covered cells\n01*\n01*', { '*': 'hidden' }, '3x2x1/01H/01H'],
])('asks what the signs of %j are', (text, signs, position) => {
  expect(() => read(text, { mines: 1 })).toThrow(asking('signs'));
  expect(read(text, { mines: 1, signs })).toBe(position);
});

test('dashes above a signature are no row of blanks', () => {
  const text = '1HH\n1HH\n---\nJohn';
  expect(() => read(text, { mines: 1 })).toThrow(asking('lastLine'));
  expect(read(`3x2x1\n${text}`)).toBe('3x2x1/1HH/1HH');
});
