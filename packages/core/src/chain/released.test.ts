// What has been released must open in every later release. Add to this file; never change it.
import { expect, test } from 'vitest';
import { create, decode, fromXml, play, rules } from '.';
import { redo, restore } from '../timeline';
import { board } from './testing/boards';

const start = board(['123', '113'], { scoring: 'standard' });

test.each([
  [{ seed: 1, rows: 4, cols: 6 }, '411241111421434121214423'],
  [{ seed: 'daily', rows: 4, cols: 6, colorCount: 3, clearable: true }, '332311332311232211222211'],
  [
    { seed: 2, rows: 5, cols: 8, colorCount: 9, clearable: true },
    '8864771177454729391628893935669531342855',
  ],
])('the deal for %j', (options, cells) => {
  expect(create(options).cells.join('')).toBe(cells);
});

test('codes', () => {
  expect(decode('chain1_EMYQNrgg6muwv')).toEqual(start);
  expect(decode('chain1_EMYQmWAGKMx26f5')).toEqual(play(start, 0));
  expect(decode('chain1_EMYQmWBJQtTRNwwwAxMMu2fTB')).toMatchObject({
    ids: [-1, 5, -1, 'a', 2, -1],
    names: ['Teal'],
  });
});

test('the numbers of the usual colours in XML', () => {
  const names = ['red', 'green', 'blue', 'yellow', 'purple', 'orange', 'cyan', 'pink', 'color9'];
  const balls = names.map((name, x) => `<BALL x="${x}" y="0" color="${name}"/>`);
  const { game } = fromXml(`<ROOT><BALLS>${balls.join('')}</BALLS></ROOT>`);
  expect(game.cells.join('')).toBe('123456789');
});

test('a save', () => {
  const timeline = restore(
    rules,
    JSON.parse(
      '{"version":1,"start":{"kind":"chain","rows":2,"cols":3,"cells":[1,2,3,1,1,3],"colorCount":3,"scoring":"standard","score":0,"ids":[3,4,5,0,1,2],"names":[]},"moves":[0,1],"cursor":1,"helped":true}',
    ),
  );
  expect(timeline.game).toEqual(play(start, 0));
  expect(redo(rules, timeline).game.cells).toEqual([0, 0, 0, 2, 0, 0]);
});
