// What has been released must open in every later release. Add to this file; never change it.
import { expect, test } from 'vitest';
import { create, decode, play, rules } from '.';
import { redo, restore } from '../timeline';

const start = create({ size: 3, score: 110, seed: 'daily' });
const moves = [4, 4, 0, 8, 8, 1];
const end = moves.reduce(play, start);

test('a seed', () => {
  let game = start;
  const seen = moves.map((move) => (game = play(game, move)).queue);
  expect(seen.join(' ')).toBe('3,2,1 2,1,2 1,2,6 2,6,4 6,4,5 4,5,5');
});

test('a code', () => {
  expect(decode('tiles1_H45zLAUAMIy2Wk6674ZVWP8uqihrcQyVRGQ5Lc')).toEqual(end);
});

test('a save', () => {
  const stored =
    '{"version":1,"start":{"kind":"tiles","size":3,"cells":[0,0,0,0,0,0,0,0,0],"locked":[],"score":110,"max":6,"queue":[2,3,2],"random":[3453619338,3213490319,157934716,3695387979]},"moves":[4,4,0,8,8,1],"cursor":5,"helped":true}';
  expect(redo(rules, restore(rules, JSON.parse(stored))).game).toEqual(end);
});
