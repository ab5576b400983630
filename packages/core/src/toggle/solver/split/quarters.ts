import { range } from '../../../grid';
import { Echelon } from '../echelon';
import type { Pace } from '../pace';
import type { Part } from '../quiet';

/** In a table, lengths must fit in half a word, with a sign. */
const MAX_QUARTER_CELLS = 2 ** 15 - 1;

/**
 * With two states, the presses of one class of the layout often see only half of the
 * quiet sets' dimensions. What they see of a set is its view: a number of `rank` bits.
 */
export interface Quarter {
  /** Places in the part's presses. */
  readonly places: Int32Array;
  /** A view presses a cell if it shares an odd number of bits with the cell's signature. */
  readonly signatures: Int32Array;
  readonly rank: number;
  /** The view of each generator. */
  readonly views: number[];
}

/** A quiet set, as its view in each of the four quarters. */
export type Views = number[];

/** Two quarters whose views all but fix a quiet set, and the two others. */
export interface Pair {
  readonly quarters: readonly [first: number, second: number, third: number, fourth: number];
  /**
   * For the first and the second quarter, the set that each bit of a view stands for. A view of
   * each belongs to one set if their sums of these add up to the second view.
   */
  readonly lifts: readonly [Views[], Views[]];
  /** The sets that neither quarter sees. */
  readonly unseen: Views[];
  /** The share of pairs of views that belong to one set. */
  readonly matchRate: number;
}

export interface Split {
  readonly quarters: Quarter[];
  readonly pairs: readonly [Pair, Pair];
}

const MAX_RANK = 23;
const SMALL_TABLES = 2 ** 22;
const MAX_UNSEEN_RANK = 6;
/** Below this many generators, a plain search is quicker. */
export const MIN_GENERATORS = 11;

/** For a part modulo 2. The split is found from the ranks, so any shape or pattern that has one gains from it. */
export function splitOf(part: Part, pace: Pace): Split | undefined {
  const { length } = part.generators;
  if (length < MIN_GENERATORS) return undefined;
  if (length > 2 * MAX_RANK + MAX_UNSEEN_RANK) return undefined;
  const places: number[][] = [[], [], [], []];
  part.presses.forEach((press, at) => places[part.layout.classOf(press, 2)].push(at));
  if (places.some((list) => list.length > MAX_QUARTER_CELLS)) return undefined;
  const quarters = places.map((list) => project(part, Int32Array.from(list), pace));
  if (quarters.some(({ rank }) => rank > MAX_RANK)) return undefined;
  // Large tables pay only where the quarters see far fewer sets than there are.
  const tabulated = quarters.reduce((sum, { rank }) => sum + 2 ** rank, 0);
  if (tabulated > Math.max(SMALL_TABLES, 2 ** length / 4)) return undefined;
  const unseenOf = (pairs: readonly Pair[]): number =>
    Math.max(...pairs.map(({ unseen }) => unseen.length));
  const [pairs] = [
    [0, 3, 1, 2],
    [0, 1, 2, 3],
    [0, 2, 1, 3],
  ]
    .map(
      ([a, b, c, d]) => [pairUp(quarters, [a, b, c, d]), pairUp(quarters, [c, d, a, b])] as const,
    )
    .sort((a, b) => unseenOf(a) - unseenOf(b));
  return unseenOf(pairs) > MAX_UNSEEN_RANK ? undefined : { quarters, pairs };
}

function project({ lanes, generators }: Part, places: Int32Array, pace: Pace): Quarter {
  const echelon = new Echelon(lanes, places.length);
  for (const generator of generators) echelon.insert(lanes.pack(generator, places), pace);
  const leads = echelon.places();
  const signatures = new Int32Array(places.length);
  leads.forEach((lead, bit) => {
    const row = echelon.reduced(lead);
    for (let at = 0; at < places.length; at++) signatures[at] |= lanes.get(row, at) << bit;
  });
  const views = generators.map((generator) =>
    leads.reduce((view, lead, bit) => view | (generator[places[lead]] << bit), 0),
  );
  return { places, signatures, rank: leads.length, views };
}

function pairUp(quarters: Quarter[], order: Pair['quarters']): Pair {
  const sets = quarters[0].views.map((_, index) => quarters.map(({ views }) => views[index]));
  const unused = new Set(sets);
  let pivotCount = 0;
  // Gauss-Jordan elimination on the first quarter's bits, and then on the second's.
  const [first, second] = order.slice(0, 2).map((quarter) =>
    range(quarters[quarter].rank).map((bit) => {
      const hasBit = (set: Views): number => (set[quarter] >> bit) & 1;
      const pivot = [...unused].find(hasBit);
      if (!pivot) return [0, 0, 0, 0];
      unused.delete(pivot);
      pivotCount++;
      for (const set of sets) {
        if (set !== pivot && hasBit(set)) for (let at = 0; at < 4; at++) set[at] ^= pivot[at];
      }
      return pivot;
    }),
  );
  return {
    quarters: order,
    lifts: [first, second],
    unseen: [...unused],
    matchRate: 2 ** (pivotCount - first.length - second.length),
  };
}
