// What has been released must open in every later release. Add to this file; never change it.
import { expect, test } from 'vitest';
import { create, decode, play, rules } from '.';
import { redo, restore } from '../timeline';

const start = create({ chips: 100, seed: 'daily' });
const moves = [
  { type: 'bet', bet: 'dontPass', amount: 5 },
  { type: 'roll', dice: [2, 2] },
  { type: 'bet', bet: 'odds', amount: 10 },
  { type: 'roll' },
  { type: 'roll' },
  { type: 'roll' },
];
const end = moves.reduce(play, start);

test('a seed', () => {
  let game = start;
  const seen = moves.map((move) => (game = play(game, move)).faces);
  expect(seen.join(' ')).toBe('6,6 2,2 2,2 2,3 2,1 2,6');
});

test('a code', () => {
  expect(decode('craps1_BCaVKABVACEIABAAAMIKISoMfghN1_4s9txDJU4WK015')).toEqual(end);
});

test('a save', () => {
  const stored =
    '{"version":1,"start":{"kind":"craps","round":"playing","point":null,"faces":[6,6],"totals":[0,0,0,0,0,0,0,0,0,0,0],"chips":100,"bets":{"pass":0,"dontPass":0,"odds":0},"payout":null,"random":[3581259616,171680923,3408544698,3695387976]},"moves":[{"type":"bet","bet":"dontPass","amount":5},{"type":"roll","dice":[2,2]},{"type":"bet","bet":"odds","amount":10},{"type":"roll"},{"type":"roll"},{"type":"roll"}],"cursor":5,"helped":true}';
  expect(redo(rules, restore(rules, JSON.parse(stored))).game).toEqual(end);
});
