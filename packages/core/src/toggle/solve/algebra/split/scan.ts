import type { Pace } from '../../../../base/pace';
import { bitAt } from './bits';
import type { Quarter } from './quarters';

/** A quarter's views of each length, up to some length. */
export type Lists = (number[] | undefined)[];

/** A block of 2^12 words stays in the processor's nearest cache. */
const BLOCK_BITS = 12;

/**
 * A double holds 52 bits exactly, so it has lanes for the lengths of several views, and one addition
 * serves them all.
 */
interface Packing {
  /** How many of a view's lowest bits choose its lane. */
  readonly laneBits: number;
  /** The value of a 1 in each lane. */
  readonly units: number[];
  /** The top bit of one lane. Lengths are below it. */
  readonly top: number;
  /** The top bits of the lanes in 26 bits. */
  readonly tops: number;
  /** What a press adds, by its signature's lowest bits and whether it is made: ±1/2 in each lane. */
  readonly halves: Float64Array;
}

/** Four lanes where the lengths fit, and else two. Each comes from the signs of its transform. */
const PACKINGS = /* @__PURE__ */ [
  [
    [1, 1, 1, 1],
    [1, -1, 1, -1],
    [1, 1, -1, -1],
    [1, -1, -1, 1],
  ],
  [
    [1, 1],
    [1, -1],
  ],
].map((signs): Packing => {
  const width = 52 / signs.length;
  const units = signs.map((_, lane) => 2 ** (lane * width));
  const top = 2 ** (width - 1);
  const words = signs.map((row) => row.reduce((sum, sign, lane) => sum + sign * units[lane], 0));
  return {
    laneBits: Math.log2(signs.length),
    units,
    top,
    tops: top | (2 ** 25),
    halves: Float64Array.from(words.flatMap((word) => [-word / 2, word / 2])),
  };
});

/**
 * Lists a quarter's views by length, up to the first length at which they do not fit in `room`.
 *
 * Put +1/2 at the signature of each press that is made, and -1/2 for each that is not. The
 * Walsh-Hadamard transform of that tells, for every view at once, how far its length is from half
 * of all the presses. It is done for one block of views at a time, which share their high bits.
 */
export function shortestViews(
  { signatures, rank }: Quarter,
  pressesOf: (view: number) => Int32Array,
  room: number,
  pace: Pace,
): Lists {
  const size = signatures.length;
  const packing = PACKINGS[size < PACKINGS[0].top ? 0 : 1];
  const { laneBits, units, top, tops, halves } = packing;
  const block = new Float64Array(2 ** Math.max(0, Math.min(rank - laneBits, BLOCK_BITS)));
  const lanes = Math.min(units.length, 2 ** rank);
  const lists: Lists = Array(size + 1);
  let listed = 0;
  for (let first = 0; first < 2 ** rank; first += block.length * lanes) {
    scatter(block, signatures, pressesOf(first | 0), packing);
    transform(block);
    for (let at = 0; at < block.length; at++) {
      const limit = lists.length;
      const lift = (size + 2 * (top - limit)) * halves[1];
      at = nextShort(block, at, lift, tops);
      for (let lane = 0; lane < lanes && at < block.length; lane++) {
        const length = (((block[at] + lift) / units[lane]) & (2 * top - 1)) - top + limit;
        if (length >= limit) continue;
        (lists[length] ??= []).push(first | (at << laneBits) | lane);
        listed++;
      }
      while (listed > room) listed -= lists.pop()?.length ?? 0;
    }
    pace(size + 4 * block.length);
  }
  return lists;
}

function scatter(
  block: Float64Array,
  signatures: Int32Array,
  presses: Int32Array,
  { laneBits, halves }: Packing,
): void {
  const wordMask = block.length - 1;
  const laneMask = (1 << laneBits) - 1;
  block.fill(0);
  for (let at = 0; at < signatures.length; at++) {
    const signature = signatures[at];
    const isMade = bitAt(presses, at);
    block[(signature >> laneBits) & wordMask] += halves[((signature & laneMask) << 1) | isMade];
  }
}

/** The next word with a lane that `lift` does not bring up to its top bit. */
function nextShort(block: Float64Array, from: number, lift: number, tops: number): number {
  let at = from;
  for (; at < block.length; at++) {
    const word = block[at] + lift;
    if ((word & (word / 2 ** 26) & tops) !== tops) break;
  }
  return at;
}

/** The Walsh-Hadamard transform in place, three bits a pass. */
function transform(values: Float64Array): void {
  const { length } = values;
  let bit = 0;
  for (; 8 << bit <= length; bit += 3) {
    for (let at = 0; at < length; at = nextWithout(at, 7 << bit)) {
      const a = values[at];
      const b = values[at | (1 << bit)];
      const c = values[at | (2 << bit)];
      const d = values[at | (3 << bit)];
      const e = values[at | (4 << bit)];
      const f = values[at | (5 << bit)];
      const g = values[at | (6 << bit)];
      const h = values[at | (7 << bit)];
      // The brackets let the compiler work out each repeated sum once.
      values[at] = a + b + (c + d) + (e + f + (g + h));
      values[at | (1 << bit)] = a - b + (c - d) + (e - f + (g - h));
      values[at | (2 << bit)] = a + b - (c + d) + (e + f - (g + h));
      values[at | (3 << bit)] = a - b - (c - d) + (e - f - (g - h));
      values[at | (4 << bit)] = a + b + (c + d) - (e + f + (g + h));
      values[at | (5 << bit)] = a - b + (c - d) - (e - f + (g - h));
      values[at | (6 << bit)] = a + b - (c + d) - (e + f - (g + h));
      values[at | (7 << bit)] = a - b - (c - d) - (e - f - (g - h));
    }
  }
  for (let gap = 1 << bit; gap < length; gap *= 2) {
    for (let at = 0; at < length; at = nextWithout(at, gap)) {
      const other = values[at + gap];
      values[at + gap] = values[at] - other;
      values[at] += other;
    }
  }
}

/** The next number that has none of `bits`. */
function nextWithout(at: number, bits: number): number {
  return ((at | bits) + 1) & ~bits;
}
