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

export function lengthAt(lengths: Int32Array, view: number): number {
  return (lengths[view >> 1] >> ((view & 1) << 4)) & 0xffff;
}

/**
 * Put +1 at the signature of each press that is not made, and -1 for each that is. The
 * Walsh-Hadamard transform of that gives every view's length at once. The lowest bit is done press
 * by press, into the two halves of a word, and one addition then serves both.
 */
export function tabulate({ places, signatures, rank }: Quarter, start: Vector, pace: Pace): Table {
  const lengths = new Int32Array(1 << Math.max(0, rank - 1));
  for (let at = 0; at < places.length; at++) {
    const halves = signatures[at] & 1 ? -0xffff : 0x10001;
    lengths[signatures[at] >> 1] += start[places[at]] ? -halves : halves;
  }
  transform(lengths);
  const tally = new Int32Array(places.length + 1);
  const twice = Math.imul(places.length, 0x10001);
  for (let word = 0; word < lengths.length; word++) {
    const pair = (twice - lengths[word]) >>> 1;
    lengths[word] = pair;
    tally[pair & 0xffff]++;
    tally[pair >> 16]++;
  }
  pace(4 * lengths.length);
  return { lengths, tally, least: tally.findIndex(Boolean), viewsOf: viewLister(lengths, tally) };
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
