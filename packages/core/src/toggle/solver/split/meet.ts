import type { Best } from '../best';
import type { Pace } from '../pace';
import type { Vector } from '../vector';
import type { Pair, Split, Views } from './quarters';
import { setsByLength } from './sets';
import { lengthAt, tabulate, type Table } from './table';

/** The quiet sets in order of the presses that they leave in one pair of quarters. */
interface Sweep {
  /** Every set that leaves fewer presses than this in the pair has been tried. */
  length: number;
  /** About how many sets leave just `length`. */
  cost(): number;
  /** Tries those, and moves on. */
  advance(): void;
}

interface Finder {
  readonly best: Best;
  take(views: Views): void;
}

/**
 * Searches a part that splits. A set that neither sweep has tried takes at least the sum of their
 * lengths, so the search ends when that sum reaches the length to beat.
 */
export function meet({ quarters, pairs }: Split, start: Vector, best: Best, pace: Pace): void {
  const tables = quarters.map((quarter) => tabulate(quarter, start, pace));
  const take = (views: Views): void => {
    const presses = start.slice();
    quarters.forEach(({ places, signatures }, quarter) => {
      places.forEach((place, at) => (presses[place] ^= parity(signatures[at] & views[quarter])));
    });
    best.take(presses);
  };
  const [one, other] = pairs.map((pair) => sweep(pair, tables, { best, take }, pace));
  while (one.length + other.length < Math.min(best.length, start.length + 1)) {
    (one.cost() <= other.cost() ? one : other).advance();
  }
}

function sweep(pair: Pair, tables: Table[], { best, take }: Finder, pace: Pace): Sweep {
  const [first, second, third, fourth] = pair.quarters.map((quarter) => tables[quarter]);
  const [firstSets, secondSets] = [0, 1].map((side) => setsByLength(pair, side, tables, pace));
  const unseen = pair.unseen.reduce(
    (sums, set) => [...sums, ...sums.map((sum) => sum.map((view, at) => view ^ set[at]))],
    [[0, 0, 0, 0]],
  );
  const [firstAt, secondAt, thirdAt, fourthAt] = pair.quarters;

  const combine = (ones: number[], others: number[], length: number, extra: Views): void => {
    const thirds = third.lengths;
    const fourths = fourth.lengths;
    for (let one = 0; one < ones.length; one += 3) {
      const thirdBase = ones[one + 1] ^ extra[thirdAt];
      const fourthBase = ones[one + 2] ^ extra[fourthAt];
      for (let other = 0; other < others.length; other += 3) {
        const thirdView = thirdBase ^ others[other + 1];
        const left = best.length - length - lengthAt(thirds, thirdView);
        if (left <= fourth.least) continue;
        const fourthView = fourthBase ^ others[other + 2];
        if (left <= lengthAt(fourths, fourthView)) continue;
        const views: Views = [];
        views[firstAt] = ones[one];
        views[secondAt] = others[other];
        views[thirdAt] = thirdView;
        views[fourthAt] = fourthView;
        take(views);
      }
      pace(others.length);
    }
  };
  const eachShare = (visit: (inFirst: number, inSecond: number) => void): void => {
    for (let inFirst = first.least; inFirst <= self.length - second.least; inFirst++) {
      const inSecond = self.length - inFirst;
      if (first.tally[inFirst] && second.tally[inSecond]) visit(inFirst, inSecond);
    }
  };
  const self: Sweep = {
    length: first.least + second.least,
    cost() {
      let count = 0;
      eachShare((inFirst, inSecond) => (count += first.tally[inFirst] * second.tally[inSecond]));
      return count * pair.matchRate * unseen.length;
    },
    advance() {
      eachShare((inFirst, inSecond) => {
        const matches = secondSets(inSecond);
        for (const [key, ones] of firstSets(inFirst)) {
          const others = matches.get(key);
          if (others) for (const extra of unseen) combine(ones, others, self.length, extra);
        }
      });
      self.length++;
    },
  };
  return self;
}

function parity(bits: number): number {
  let odd = 0;
  for (let rest = bits; rest; rest &= rest - 1) odd ^= 1;
  return odd;
}
