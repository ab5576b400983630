import type { Pace } from '../pace';
import type { Vector } from '../vector';
import type { Quarter } from './quarters';

/** How many presses a quarter takes under each of its views. */
export interface Table {
  /** Two views to a word: read it with `lengthAt`. */
  readonly lengths: Int32Array;
  /** How many views have each length. */
  readonly tally: Int32Array;
  readonly least: number;
  viewsOf(length: number): number[];
}

/** Lengths must fit in half a word, with a sign. */
export const MAX_QUARTER_CELLS = 2 ** 15 - 1;

export function lengthAt(lengths: Int32Array, view: number): number {
  return (lengths[view >> 1] >> ((view & 1) << 4)) & 0xffff;
}

/**
 * Put +1 at the signature of each cell that is not pressed, and -1 for each that is. The
 * Walsh-Hadamard transform of that gives every view's length at once. So few entries are not 0 that
 * the high bits are quicker done cell by cell, which leaves blocks small enough for the cache. The
 * lowest bit is done so too, into the two halves of a word, and one addition then serves both.
 */
export function tabulate({ places, signatures, rank }: Quarter, start: Vector, pace: Pace): Table {
  const cellCount = places.length;
  const wordBits = Math.max(0, rank - 1);
  const blockBits = Math.min(wordBits, 32 - Math.clz32(cellCount));
  const block = new Int32Array(1 << blockBits);
  const signs = places.map(
    (place, at) => (1 - 2 * start[place]) * (signatures[at] & 1 ? -0xffff : 0x10001),
  );
  const lengths = new Int32Array(1 << wordBits);
  const tally = new Int32Array(cellCount + 1);
  // In Gray code order, one high bit changes from each block to the next.
  for (let count = 0; count < 1 << (wordBits - blockBits); count++) {
    scatter(block, signs, signatures, count ? blockBits + 32 - Math.clz32(count & -count) : 31);
    transform(block);
    store(block, cellCount, lengths, (count ^ (count >> 1)) << blockBits, tally);
    pace(block.length * blockBits);
  }
  return { lengths, tally, least: tally.findIndex(Boolean), viewsOf: viewLister(lengths, tally) };
}

function scatter(block: Int32Array, signs: Int32Array, signatures: Int32Array, bit: number): void {
  block.fill(0);
  for (let at = 0; at < signs.length; at++) {
    signs[at] = Math.imul(signs[at], 1 - 2 * ((signatures[at] >> bit) & 1));
    block[(signatures[at] >> 1) & (block.length - 1)] += signs[at];
  }
}

function store(
  block: Int32Array,
  cellCount: number,
  lengths: Int32Array,
  offset: number,
  tally: Int32Array,
): void {
  const twice = Math.imul(cellCount, 0x10001);
  for (let at = 0; at < block.length; at++) {
    const pair = (twice - block[at]) >>> 1;
    lengths[offset + at] = pair;
    tally[pair & 0xffff]++;
    tally[pair >> 16]++;
  }
}

/** A search needs only the shortest few views, so each pass over the table lists just a few more. */
function viewLister(lengths: Int32Array, tally: Int32Array): (length: number) => number[] {
  const lists: number[][] = [];
  let listed = 0;
  return (length) => {
    const from = lists.length;
    if (length < from) return lists[length];
    const enough = 4 * listed + lengths.length / 32;
    while (lists.length <= length || listed + tally[lists.length] < enough) {
      listed += tally[lists.push([]) - 1];
    }
    const to = lists.length;
    for (let word = 0; word < lengths.length; word++) {
      const even = lengths[word] & 0xffff;
      const odd = lengths[word] >> 16;
      if (even < to && even >= from) lists[even].push(2 * word);
      if (odd < to && odd >= from) lists[odd].push(2 * word + 1);
    }
    return lists[length];
  };
}

/** The Walsh-Hadamard transform in place, two bits a pass. */
function transform(values: Int32Array): void {
  const { length } = values;
  let gap = 1;
  for (; gap * 4 <= length; gap *= 4) {
    for (let base = 0; base < length; base += gap * 4) {
      for (let at = base; at < base + gap; at++) {
        const a = values[at];
        const b = values[at + gap];
        const c = values[at + 2 * gap];
        const d = values[at + 3 * gap];
        values[at] = a + b + c + d;
        values[at + gap] = a - b + c - d;
        values[at + 2 * gap] = a + b - c - d;
        values[at + 3 * gap] = a - b - c + d;
      }
    }
  }
  for (let at = 0; gap < length && at < gap; at++) {
    const other = values[at + gap];
    values[at + gap] = values[at] - other;
    values[at] += other;
  }
}
