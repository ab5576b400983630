import type { Pace } from '../pace';
import type { Pair } from './quarters';
import type { Table } from './table';

/**
 * One side's views of a given length, grouped so that two sides' views under one key belong to one
 * set. A group holds runs of three: a view, and its share of the third and fourth quarters' views.
 */
export function setsByLength(
  { quarters, lifts }: Pair,
  side: number,
  tables: Table[],
  pace: Pace,
): (length: number) => Map<number, number[]> {
  const { viewsOf, tally } = tables[quarters[side]];
  const [seconds, thirds, fourths] = [1, 2, 3].map((at) =>
    byteTables(lifts[side].map((set) => set[quarters[at]])),
  );
  const known: Map<number, number[]>[] = [];
  return (length) => {
    if (known[length]) return known[length];
    const groups = new Map<number, number[]>();
    for (const view of viewsOf(length)) {
      const key = imageOf(seconds, view) ^ (side ? view : 0);
      let group = groups.get(key);
      if (!group) groups.set(key, (group = []));
      group.push(view, imageOf(thirds, view), imageOf(fourths, view));
    }
    pace(tally[length] * 20);
    return (known[length] = groups);
  };
}

/** A linear map of up to 24 bits, from the image of each bit, as a table for each of three bytes. */
function byteTables(images: number[]): Int32Array {
  const tables = new Int32Array(3 * 256);
  images.forEach((image, bit) => {
    const base = (bit >> 3) * 256;
    const value = 1 << (bit & 7);
    for (let low = 0; low < value; low++) tables[base + value + low] = tables[base + low] ^ image;
  });
  return tables;
}

function imageOf(tables: Int32Array, bits: number): number {
  return tables[bits & 255] ^ tables[256 + ((bits >> 8) & 255)] ^ tables[512 + (bits >> 16)];
}
