import { describe, expect, test } from 'vitest';
import * as toggle from '..';
import * as chain from '../chain';
import * as craps from '../craps';
import * as daily from '../daily';
import * as dice from '../dice';
import * as mines from '../mines';
import * as picture from '../picture';
import * as session from '../session';
import * as tiles from '../tiles';
import * as timeline from '../timeline';

const JUNK = [
  undefined,
  null,
  0,
  -1,
  1.5,
  NaN,
  true,
  '',
  'junk',
  [],
  [null],
  {},
  { rows: 5, cols: 5 },
];

// An engine's entry, and good arguments that take a call further before it meets a bad one.
const ENTRIES = {
  toggle: [toggle, [toggle.create({ seed: 1 })]],
  mines: [mines, [mines.create({ rows: 3, cols: 3, layout: [0] }), '2x1x1\n1H']],
  chain: [chain, [chain.create({ rows: 2, cols: 2, seed: 1 }), '1 1\n2 2']],
  dice: [dice, [dice.create({ seed: 1 })]],
  craps: [craps, [craps.create({ chips: 10, seed: 1 })]],
  tiles: [tiles, [tiles.create({ size: 2, seed: 1 })]],
  picture: [picture, [{ width: 1, height: 1, data: new Uint8ClampedArray(4) }]],
  daily: [daily, [dice.rules, '2027-01-04', 'Europe/Berlin']],
  session: [session, [dice.rules]],
  timeline: [timeline, [dice.rules, timeline.begin(dice.create({ seed: 1 }))]],
};

/** A good argument with one field lost or spoilt. */
function spoilt(good) {
  if (typeof good !== 'object') return [];
  return Object.keys(good).flatMap((field) =>
    [undefined, null].map((junk) => ({ ...good, [field]: junk })),
  );
}

describe.each(Object.keys(ENTRIES))('%s', (entry) => {
  const [exported, goods] = ENTRIES[entry];
  const calls = [
    ...[...JUNK, ...(entry === 'timeline' ? [] : goods.flatMap(spoilt))].flatMap((junk) => [
      [junk],
      [junk, 0],
    ]),
    ...goods.flatMap((good) => JUNK.map((junk) => [good, junk])),
  ];

  test('no function meets bad input with an error other than its own', () => {
    const faults = new Map();
    for (const [name, call] of Object.entries(exported)) {
      if (typeof call !== 'function' || name === 'LightsError') continue;
      for (const args of calls) {
        try {
          call(...args);
        } catch (error) {
          if (!toggle.isLightsError(error)) faults.set(name, error.message);
        }
      }
    }
    expect(Object.fromEntries(faults)).toEqual({});
  });
});
