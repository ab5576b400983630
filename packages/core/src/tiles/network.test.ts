import fc from 'fast-check';
import { expect, test } from 'vitest';
import { create } from '.';
import { range } from '../base/grid';
import { rateLine } from './evaluate';
import { HORIZON, suitsNetwork, trainedNetwork, WEIGHT_COUNT } from './network';

const rate = (rows, max) =>
  trainedNetwork().rate(
    rows.map((row) => rateLine(row, max)),
    max,
  );
const five = (item) => fc.array(item, { minLength: 5, maxLength: 5 });
const anyBoard = fc.integer({ min: 6, max: 30 }).chain((max) => {
  const unlocked = fc.oneof(fc.constant(0), fc.nat(max));
  const cell = fc.oneof(unlocked, unlocked, fc.integer({ min: -2 * max, max: -1 }));
  return fc.tuple(five(five(cell)), fc.constant(max));
});

test('the stored weights fit the network', () => {
  expect(trainedNetwork().weights).toHaveLength(WEIGHT_COUNT);
});

test('any board has a worth, whatever the order of its lines and cells', () => {
  fc.assert(
    fc.property(anyBoard, ([rows, max]) => {
      const worth = rate(rows, max);
      expect(worth).toBeGreaterThanOrEqual(0);
      expect(worth).toBeLessThanOrEqual(HORIZON);
      const turned = rows.map((row) => [...row].reverse()).reverse();
      expect(rate(turned, max)).toBeCloseTo(worth, 9);
    }),
  );
});

test('it has learnt what ends a game', () => {
  const others = [
    [-18, 5, 0, 0, 0],
    [-17, -17, 9, 0, 0],
    [4, 12, 0, 0, 0],
    [0, 0, 0, 0, 0],
  ];
  const healthy = rate([[-19, 3, 10, 0, 0], ...others], 18);
  const wantingTwice = rate([[-19, 6, 6, 0, 0], ...others], 18);
  const spoilt = rate([[-19, -12, 10, 0, 0], ...others], 18);
  expect(healthy).toBeGreaterThan(wantingTwice);
  expect(wantingTwice).toBeGreaterThan(spoilt);
  expect(rate([[-19, 3, 10, 0, 0], ...others], 22)).toBeLessThan(healthy);
});

test('it is used only on boards like those that it was trained on', () => {
  const cells = range(25).map((cell) => (cell ? 0 : 12));
  expect(suitsNetwork(create({ cells, locked: [0] }))).toBe(true);
  for (const options of [{ cells }, { size: 4 }, { max: 5 }, { max: 31 }]) {
    expect(suitsNetwork(create(options))).toBe(false);
  }
});
