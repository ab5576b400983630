// What has been released must open in every later release. Add to this file; never change it.
import { expect, test } from 'vitest';
import { create, decode, play, rules } from '.';
import { redo, restore } from '../timeline';

const start = create({ count: 3, sides: 20, seed: 'daily' });
const moves = [{ type: 'roll' }, { type: 'roll', dice: [1, 2, 20] }, { type: 'roll' }];
const end = moves.reduce(play, start);

test('a seed', () => {
  let game = start;
  const seen = moves.map((move) => (game = play(game, move)).faces);
  expect(seen.join(' ')).toBe('20,17,20 1,2,20 5,4,18');
});

test('a code', () => {
  expect(decode('dice1_HQIyDjhBRCVBj8EJuv_FntuIZKnAPSgcY')).toEqual(end);
});

test('a save', () => {
  const stored =
    '{"version":1,"start":{"kind":"dice","count":3,"sides":20,"rolls":0,"faces":[20,20,20],"random":[3581259616,171680923,3408544698,3695387976]},"moves":[{"type":"roll"},{"type":"roll","dice":[1,2,20]},{"type":"roll"}],"cursor":2,"helped":true}';
  expect(redo(rules, restore(rules, JSON.parse(stored))).game).toEqual(end);
});
