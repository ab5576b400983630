import { describe, expect, test } from 'vitest';
import * as craps from '.';
import * as dice from '../dice';
import { coded } from '../testing/errors';

const roll = { type: 'roll' };
const CRAPS_READERS = ['openPoint', 'winChance', 'tally', 'onTable', 'lastThrow'];

describe.each([
  ['craps', craps, { chips: 5 }, dice, CRAPS_READERS],
  ['dice', dice, {}, craps, []],
])('%s', (_, engine, options, other, readers) => {
  const game = engine.play(engine.create({ ...options, seed: 1 }), roll);
  const damaged = Object.keys(game).flatMap((field) =>
    [undefined, 'x', {}, [null], NaN].map((value) => ({ ...game, [field]: value })),
  );
  const calls = {
    ...Object.fromEntries(
      ['status', 'hint', 'encode', ...readers].map((name) => [name, engine[name]]),
    ),
    play: (bad) => engine.play(bad, roll),
    revive: engine.rules.revive,
    optionsOf: engine.rules.optionsOf,
    restart: (bad) => engine.rules.restart(bad, game),
    'restart, as its start,': (bad) => engine.rules.restart(game, bad),
    ...(engine === craps && {
      betLimits: (bad) => craps.betLimits(bad, 'pass'),
      viewSpot: (bad) => craps.viewSpot(bad, 'pass'),
    }),
  };

  test.each(Object.keys(calls))('%s refuses what is no sound game', (name) => {
    for (const bad of [undefined, null, 3, 'game', {}, [], other.create(), ...damaged]) {
      expect(() => calls[name](bad)).toThrow(coded('invalid-option'));
    }
  });

  test('isRigged refuses what is no move', () => {
    expect(() => engine.rules.isRigged(null)).toThrow(coded('invalid-move'));
  });
});

test.each([
  [undefined, undefined, /bet must be/],
  ['toString', undefined, /bet must be/],
  ['place', undefined, /number for place must be one of 4, 5, 6, 8, 9, 10/],
  ['place', '6', /number for place/],
  ['hard', 5, /number for hard/],
  ['come', 7, /number for come/],
  ['field', 2, /number for field must be left out/],
  ['pass', 6, /number for pass/],
])('there is no bet %j on %j', (bet, number, cause) => {
  const game = craps.create({ chips: 10 });
  expect(() => craps.houseEdge(bet, number)).toThrow(coded('invalid-option', cause));
  expect(() => craps.betLimits(game, bet, number)).toThrow(coded('invalid-option', cause));
  expect(() => craps.viewSpot(game, bet, number)).toThrow(coded('invalid-option', cause));
  const move = { type: 'bet', bet, number, amount: 5 };
  expect(() => craps.play(game, move)).toThrow(coded('invalid-move', cause));
});

test.each([null, {}, craps.create(), { pass: '1', dontPass: 0, odds: 0 }])(
  'staked refuses what are no bets (%#)',
  (bets) => expect(() => craps.staked(bets)).toThrow(coded('invalid-option')),
);
