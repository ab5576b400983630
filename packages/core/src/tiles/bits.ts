// Sets of small numbers, with bit n for the number n.

/** The numbers from `low` to `high`, which is 30 at most. */
export function span(low: number, high: number): number {
  return low > high ? 0 : ((2 << high) - (1 << low)) | 0;
}

/** Turns each n into 31 − n, ready for `partners`. */
export function mirror(bits: number): number {
  bits = ((bits >>> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}

/** What each number of a mirrored set lacks to make `total`, which is 62 at most. */
export function partners(mirrored: number, total: number): number {
  return total < 31 ? mirrored >>> (31 - total) : mirrored << (total - 31);
}
