import { expect, test } from 'vitest';
import { view } from '..';
import { range } from '../../base/grid';
import { allLayouts, position, shownAt, smallGame } from '../testing/boards';
import { readView, toPosition } from './position';
import { survey } from './probabilities';
import { createSuppose, mapRegions } from './suppose';
import { weighTossUps } from './tossUps';

const free = () => undefined;

function weigh(seen) {
  const counted = survey(seen, toPosition(readView(seen)), free);
  return weighTossUps(counted, seen.cols, createSuppose(counted, mapRegions(counted), free));
}

test('a pair that nothing can tell apart loses half of all layouts', () => {
  const shares = weigh(position(1, 'H10', 'H10'));
  expect([...shares]).toEqual([0, 3].map((cell) => [cell, expect.closeTo(0.5, 9)]));
});

test('finds a toss-up only where two layouts look the same from every cell safe in both', () => {
  let found = 0;
  for (const seed of range(150)) {
    const seen = view(smallGame(seed, 8));
    const layouts = allLayouts(seen);
    const alike = (first, second) =>
      first.every(
        (mine, cell) =>
          mine || second[cell] || shownAt(seen, first, cell) === shownAt(seen, second, cell),
      );
    const twinned = layouts.filter((one) => layouts.some((two) => one !== two && alike(one, two)));
    for (const [cell, share] of weigh(seen)) {
      if (!share) continue;
      found++;
      expect(twinned.filter((layout) => layout[cell]).length, `seed ${seed}`).toBeGreaterThan(0);
    }
  }
  expect(found).toBeGreaterThan(100);
});
