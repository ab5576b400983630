import { expect, test } from 'vitest';
import { position } from '../testing/boards';
import { createMeasure } from './measures';
import { estimateWin } from './network';
import { readView, toPosition, unknownAround } from './position';
import { survey } from './probabilities';
import { createSuppose, mapRegions } from './suppose';
import { UNITS } from './weights';

const free = () => undefined;

/** Measures guesses on an expert board whose corner shows a 1. */
function afterCornerOne() {
  const seen = position(99, `1${'H'.repeat(29)}`, ...Array(15).fill('H'.repeat(30)));
  const counted = survey(seen, toPosition(readView(seen)), free);
  const suppose = createSuppose(counted, mapRegions(counted), free);
  const measure = createMeasure(counted);
  return (cell, mines) => {
    const near = unknownAround(counted, cell);
    return measure({ cell, near, tossUp: 0 }, mines, suppose([cell], near, mines));
  };
}

test('every unit has a weight for each measure', () => {
  const { length } = afterCornerOne()(29, 0);
  expect(UNITS.map(({ inputs }) => inputs.length)).toEqual(UNITS.map(() => length));
});

test('one guess leaves no trace in the measures of the next', () => {
  const measure = afterCornerOne();
  measure(29, 0);
  measure(1, 2);
  expect(measure(2, 1)).toEqual(afterCornerOne()(2, 1));
});

test('an opening is worth more than a number that decides nothing', () => {
  const measure = afterCornerOne();
  const [opening, stuck] = [0, 1].map((mines) => estimateWin(measure(29, mines)));
  expect(opening).toBeGreaterThan(1.2 * stuck);
  expect(opening).toBeLessThan(1);
});
