import type { Best } from '../best';
import type { Pace } from '../../../../base/pace';
import type { Vector } from '../vector';
import { imageOf } from './bits';
import type { Lifts, Pair } from './pair';
import { savingNeeded } from './sieve';
import type { Table } from './table';

export interface Search {
  readonly tables: Table[];
  readonly start: Vector;
  readonly best: Best;
  readonly pace: Pace;
}

/** Sets are looked up many at a time, so that their waits for memory overlap. */
const BATCH = 1024;

/**
 * Tries each set that has one of `ones` and one of `others` as its views in a pair of quarters.
 * `floors` holds the lengths of those. A set that is below it in another quarter has been tried.
 */
export function join(
  { order, first, second, unseen }: Pair,
  ones: number[],
  others: number[],
  floors: number[],
  { tables, start, best, pace }: Search,
): void {
  const third = tables[order[2]];
  const fourth = tables[order[3]];
  const length = floors[order[0]] + floors[order[1]];
  // The sets that may be short enough, each as a run of its four views.
  const passed: number[] = [];
  let end = 0;

  const sift = (group: number[], other: number, thirdBase: number, fourthBase: number): void => {
    const thirds = third.sieve.rough;
    const fourths = fourth.sieve.rough;
    const thirdMask = thirds.length - 1;
    const fourthMask = fourths.length - 1;
    const needed = savingNeeded(third.sieve, fourth.sieve, best.length - length);
    for (let at = 0; at < group.length; at += 3) {
      const thirdView = thirdBase ^ group[at + 1];
      const fourthView = fourthBase ^ group[at + 2];
      if (thirds[thirdView & thirdMask] + fourths[fourthView & fourthMask] < needed) continue;
      passed[end++] = group[at];
      passed[end++] = other;
      passed[end++] = thirdView;
      passed[end++] = fourthView;
    }
  };
  const measurePassed = (): void => {
    for (let at = 0; at < end; at += 4) {
      const spare = best.length - length;
      const fourthFloor = fourth.sieve.floorOf(passed[at + 3]);
      if (third.sieve.floorOf(passed[at + 2]) + fourthFloor >= spare) continue;
      const inThird = third.lengthOf(passed[at + 2]);
      if (inThird < floors[order[2]] || inThird + fourthFloor >= spare) continue;
      const inFourth = fourth.lengthOf(passed[at + 3]);
      if (inFourth < floors[order[3]] || inThird + inFourth >= spare) continue;
      const presses = start.slice();
      for (let side = 0; side < 4; side++) tables[order[side]].write(passed[at + side], presses);
      best.take(presses);
    }
    end = 0;
  };

  const groups = groupByKey(ones, first);
  pace(ones.length + others.length);
  for (const other of others) {
    const group = groups.get(imageOf(second.keys, other));
    if (!group) continue;
    const thirdBase = imageOf(second.thirds, other);
    const fourthBase = imageOf(second.fourths, other);
    for (let extra = 0; extra < 1 << unseen.count; extra++) {
      sift(
        group,
        other,
        thirdBase ^ imageOf(unseen.thirds, extra),
        fourthBase ^ imageOf(unseen.fourths, extra),
      );
      if (end >= BATCH) measurePassed();
      pace(group.length / 3);
    }
  }
  measurePassed();
}

/** A group holds runs of three: a view, and its share of the third and fourth quarters' views. */
function groupByKey(views: number[], { keys, thirds, fourths }: Lifts): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const view of views) {
    const key = imageOf(keys, view);
    let group = groups.get(key);
    if (!group) groups.set(key, (group = []));
    group.push(view, imageOf(thirds, view), imageOf(fourths, view));
  }
  return groups;
}
