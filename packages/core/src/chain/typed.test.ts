import { expect, test } from 'vitest';
import { decode } from '.';
import { asking, coded } from '../testing/errors';
import { picture } from './testing/boards';

const read = (text, options) => picture(decode(text, options)).join('/');

test.each([
  '4 4 3\n3 3 1 1\n1 1 2 2\n3 1 2 3\n3 1 1 2',
  '4 4\n3311\n1122\n3123\n3112',
  '4x4:\n3,3,1,1\n1,1,2,2\n3,1,2,3\n3,1,1,2',
  '2200\n0011\n2012\n2001',
  'Level 3\nCCAA\nAABB\nCABC\nCAAB\nThanks',
  'A,B,C,D\n3,3,1,1\n1,1,2,2\n3,1,2,3\n3,1,1,2',
  'BBRR\nRRGG\nBRGB\nBRRG\n---\nJohn Smith',
  '3311, 1122, 3123, 3112',
  'x = blue, y = red, z = green\nxxyy\nyyzz\nxyzx\nxyyz',
  'My board\nb b r r\nr r g g\nb r g b\nb r r g',
  '🟦🟦🟥🟥\n🟥🟥🟩🟩\n🟦🟥🟩🟦\n🟦🟥🟥🟩',
  'blue,blue,red,red\nred,red,green,green\nblue,red,green,blue\nblue,red,red,green',
  '[[2,2,0,0],[0,0,1,1],[2,0,1,2],[2,0,0,1]]',
])('reads %j', (text) => expect(read(text)).toBe('3311/1122/3123/3112'));

test.each([
  ';1;;\n;1;2;\n;2;2;\n;;;',
  'X = empty\nAXX\nABX\nBBX',
  '100\n120\n220',
  '0..\n01.\n11.',
  'A--\nAB-\nBB-',
  '3x3\n1 . .\n1 2 .\n2 2 .',
])('reads the gaps of %j', (text) => expect(read(text)).toBe('100/120/220'));

test.each([
  ['012\n112', { zero: 'color' }, '123/223'],
  ['012\n112', { zero: 'gap' }, '012/112'],
  ['3 3 2\n1 1 2\n2 1 2\n1 2 2', { headers: 'top' }, '112/212/122'],
  ['3 3 2\n1 1 2\n2 1 2\n1 2 2', { headers: 'none' }, '332/112/212/122'],
  ['HELP\nRRGG\nGRRG\nRGRG', { headers: 'top' }, '1122/2112/1212'],
  ['112212122', { cols: 3 }, '112/212/122'],
  ['A,B,C\nR,G,B\nR,R,G', { headers: 'top' }, '123/112'],
  ['A,B,C\nA,A,B\nC,C,B', { headers: 'none' }, '123/112/332'],
  ['RRG\nGGR\nRGR\nTHX', { lastLine: 3 }, '112/221/121'],
  ['1##\n12#\n221', { signs: { '#': 'gap' } }, '100/120/221'],
  ['⬜⬛\n🟥⬛', { signs: { '⬜': 'color', '⬛': 'color' } }, '21/31'],
  ['abba', { rows: 1 }, '1221'],
])('asks about %j, and reads it with %j', (text, options, board) => {
  expect(() => decode(text)).toThrow(asking(Object.keys(options)[0]));
  expect(read(text, options)).toBe(board);
});

test('the sizes give the colours, and an option the scoring', () => {
  const game = decode('2 2 5\n1 2\n1 2', { scoring: 'standard' });
  expect(game).toMatchObject({ rows: 2, colorCount: 5, scoring: 'standard' });
});

test.each([
  ['12\n.1', /mid-air/],
  ['1O1\n121', /mixes "1" in line 1 and "O"/],
  ['<ROOT/>', /fromXml/],
])('refuses %j', (text, cause) => expect(() => decode(text)).toThrow(coded('invalid-text', cause)));

test.each(['X', 'E'])('asks whether %s on top of the dots is a gap', (sign) => {
  const text = `${sign}${sign}B\nRGB`;
  expect(() => decode(text)).toThrow(asking('signs'));
  expect(decode(text, { signs: { [sign]: 'gap' } }).cells).toEqual([0, 0, 3, 1, 2, 3]);
});

test.each(['Bottom row first', 'Each line is a column'])('refuses the remark %j', (remark) => {
  expect(() => decode(`${remark}\nRRG\nBGG`)).toThrow(coded('invalid-text', /top row first/));
});

test('a size above rows that count is no row', () => {
  const text = '3 3\n1 2 3\n1 2 3\n3 2 1';
  expect(read(text, { headers: 'none' })).toBe('123/123/321');
});
