import type { Pace } from './pace';
import type { Quarter } from './quarters';

/** How many presses a quarter takes under each of its views. */
export interface Table {
  readonly lengths: Int32Array;
  /** How many views have each length. */
  readonly tally: Int32Array;
  /** The views of one length are a chain: 1 + the first, and after each view 1 + the next, or 0. */
  readonly firsts: Int32Array;
  readonly nexts: Int32Array;
  readonly least: number;
}

/**
 * Put +1 at the signature of each cell that is not pressed, and -1 for each that is. The
 * Walsh-Hadamard transform of that gives every view's length at once. So few entries are not 0 that
 * the high bits are quicker done cell by cell, which leaves blocks small enough for the cache.
 */
export function tabulate(
  { places, signatures, rank }: Quarter,
  start: Uint8Array,
  pace: Pace,
): Table {
  const cellCount = places.length;
  const blockBits = Math.min(rank, 33 - Math.clz32(cellCount));
  const block = new Int32Array(1 << blockBits);
  const signs = places.map((place) => 1 - 2 * start[place]);
  const lengths = new Int32Array(1 << rank);
  const nexts = new Int32Array(1 << rank);
  const tally = new Int32Array(cellCount + 1);
  const firsts = new Int32Array(cellCount + 1);
  // In Gray code order, one high bit changes from each block to the next.
  for (let count = 0; count < 1 << (rank - blockBits); count++) {
    const changed = count ? blockBits + 31 - Math.clz32(count & -count) : 31;
    block.fill(0);
    for (let at = 0; at < cellCount; at++) {
      signs[at] *= 1 - 2 * ((signatures[at] >> changed) & 1);
      block[signatures[at] & (block.length - 1)] += signs[at];
    }
    transform(block);
    for (let at = 0, view = (count ^ (count >> 1)) << blockBits; at < block.length; at++) {
      const length = (cellCount - block[at]) >> 1;
      lengths[view] = length;
      tally[length]++;
      nexts[view] = firsts[length];
      firsts[length] = ++view;
    }
    pace(block.length * blockBits);
  }
  return { lengths, tally, firsts, nexts, least: tally.findIndex(Boolean) };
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
