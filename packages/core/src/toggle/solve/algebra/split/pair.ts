import { range } from '../../../../base/grid';
import { linearMap, type Linear } from './bits';

/** What a quarter sees of the quiet sets. */
export interface Sight {
  readonly rank: number;
  /** The view of each generator. */
  readonly views: number[];
}

/** Some quiet sets, each as a key and as its views in the third and fourth quarters of a pair. */
export interface Lifts {
  readonly count: number;
  readonly keys: Linear;
  readonly thirds: Linear;
  readonly fourths: Linear;
}

/** Two quarters whose views all but fix a quiet set, and the two others. */
export interface Pair {
  readonly order: readonly [first: number, second: number, third: number, fourth: number];
  /**
   * The set that each bit of the first quarter's view stands for, and the same for the second. A
   * view of each belongs to one set if the sums of their keys agree.
   */
  readonly first: Lifts;
  readonly second: Lifts;
  /** The sets that neither quarter sees. */
  readonly unseen: Lifts;
}

export function pairUp(quarters: Sight[], one: number, other: number): Pair {
  const [third, fourth] = range(4).filter((quarter) => quarter !== one && quarter !== other);
  const sets = quarters[0].views.map((_, index) => quarters.map(({ views }) => views[index]));
  const unused = new Set(sets);
  // Gauss-Jordan elimination on the first quarter's bits, and then on the second's.
  const [first, second] = [one, other].map((quarter) =>
    range(quarters[quarter].rank).map((bit) => {
      const hasBit = (set: number[]): number => (set[quarter] >> bit) & 1;
      const pivot = sets.find((set) => hasBit(set) && unused.has(set));
      if (!pivot) return [0, 0, 0, 0];
      unused.delete(pivot);
      for (const set of sets) {
        if (set !== pivot && hasBit(set)) for (let at = 0; at < 4; at++) set[at] ^= pivot[at];
      }
      return pivot;
    }),
  );
  // A key is what a set's view in the second quarter has besides the bit that it stands for.
  const liftsOf = (list: number[][]): Lifts => ({
    count: list.length,
    keys: linearMap(list.map((set, bit) => set[other] ^ (list === second ? 1 << bit : 0))),
    thirds: linearMap(list.map((set) => set[third])),
    fourths: linearMap(list.map((set) => set[fourth])),
  });
  return {
    order: [one, other, third, fourth],
    first: liftsOf(first),
    second: liftsOf(second),
    unseen: liftsOf([...unused]),
  };
}

export function swapped({ order, first, second, unseen }: Pair): Pair {
  return { order: [order[1], order[0], order[2], order[3]], first: second, second: first, unseen };
}
