import { range } from '../../../../base/grid';
import { Echelon } from '../echelon';
import type { Pace } from '../../../../base/pace';
import type { Part } from '../quiet';
import { bitAt, linearMap, type Linear } from './bits';
import { pairUp, swapped, type Pair, type Sight } from './pair';

/**
 * With two states, the presses of one class of the layout often see only half of the
 * quiet sets' dimensions. What they see of a set is its view: a number of `rank` bits.
 */
export interface Quarter extends Sight {
  /** Places in the part's presses. */
  readonly places: Int32Array;
  /** What a view presses, 32 places to a word. */
  readonly words: Linear[];
  /** A view presses a cell if it shares an odd number of bits with the cell's signature. */
  readonly signatures: Int32Array;
}

export interface Split {
  readonly quarters: Quarter[];
  /** For each quarter, the pairs in which it comes first. */
  readonly pairs: Pair[][];
  /** Whether a search takes seconds, whatever the board. */
  readonly slow: boolean;
  /** For a slow one, the split of fewer generators: a good solution long before the best. */
  readonly smaller: Split | undefined;
}

/** A length must fit in 16 bits, and a view in 32. */
const MAX_QUARTER_CELLS = 2 ** 15 - 1;
const MAX_RANK = 32;
const MAX_QUICK_RANK = 23;
const SMALL_TABLES = 2 ** 22;
/** Each quarter needs a pair that leaves few dimensions unseen, and can use those that leave more. */
const FEW_UNSEEN = 6;
const MAX_UNSEEN = 12;
/** So many fewer generators take about a sixtieth of the time. */
const SMALLER_BY = 12;
/** Below this many generators, a plain search is quicker. */
export const MIN_GENERATORS = 11;
export const MAX_GENERATORS = 2 * MAX_RANK;

/** For a part modulo 2. The split is found from the ranks, so any shape or pattern that has one gains from it. */
export function splitOf(part: Part, pace: Pace): Split | undefined {
  const { length } = part.generators;
  if (length < MIN_GENERATORS || length > MAX_GENERATORS) return undefined;
  const places: number[][] = [[], [], [], []];
  part.presses.forEach((press, at) => places[part.layout.classOf(press, 2)].push(at));
  if (places.some((list) => list.length > MAX_QUARTER_CELLS)) return undefined;
  const quarters = places.map((list) => project(part, Int32Array.from(list), pace));
  const rank = Math.max(...quarters.map((quarter) => quarter.rank));
  const slow = rank > MAX_QUICK_RANK;
  if (rank > MAX_RANK || (slow && 2 * rank > length + FEW_UNSEEN)) return undefined;
  // Large tables pay only where the quarters see far fewer sets than there are.
  const tabulated = quarters.reduce((sum, quarter) => sum + 2 ** quarter.rank, 0);
  if (tabulated > Math.max(SMALL_TABLES, 2 ** length / 4)) return undefined;
  const pairs: Pair[][] = [[], [], [], []];
  for (const one of range(4)) {
    for (const other of range(one)) {
      const pair = pairUp(quarters, one, other);
      if (pair.unseen.count > MAX_UNSEEN) continue;
      pairs[one].push(pair);
      pairs[other].push(swapped(pair));
    }
  }
  if (!pairs.every((list) => list.some(({ unseen }) => unseen.count <= FEW_UNSEEN))) {
    return undefined;
  }
  const fewer = { ...part, generators: part.generators.slice(0, -SMALLER_BY) };
  return { quarters, pairs, slow, smaller: slow ? splitOf(fewer, pace) : undefined };
}

function project({ lanes, generators }: Part, places: Int32Array, pace: Pace): Quarter {
  const echelon = new Echelon(lanes, places.length);
  for (const generator of generators) echelon.insert(lanes.pack(generator, places), pace);
  const leads = echelon.places();
  const rows = leads.map((lead) => echelon.reduced(lead));
  const signatures = new Int32Array(places.length);
  rows.forEach((row, bit) => {
    for (let at = 0; at < places.length; at++) signatures[at] |= bitAt(row, at) << bit;
  });
  const views = generators.map((generator) =>
    leads.reduce((view, lead, bit) => view | (generator[places[lead]] << bit), 0),
  );
  const words = range(lanes.wordsFor(places.length)).map((word) =>
    linearMap(rows.map((row) => row[word])),
  );
  return { places, words, signatures, rank: leads.length, views };
}
