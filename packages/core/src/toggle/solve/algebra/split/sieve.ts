import type { Lists } from './scan';

/** Two rough tables of this size stay in the processor's cache. Larger ones are several times as slow. */
const MAX_ROUGH_BITS = 19;
const MAX_FINE_BITS = 20;
const MAX_SAVING = 255;

/**
 * Tells at a glance that a view is too long. A view's saving is how far it is below `limit`, and an
 * entry holds the greatest saving of all the views that share some bits.
 */
export class Sieve {
  /** Every view that is shorter than this is known. */
  readonly limit: number;
  /** By a view's low bits. */
  readonly rough: Uint8ClampedArray;
  /** By its high bits, for a second opinion. */
  private readonly fine: Uint8ClampedArray;
  private readonly shift: number;

  constructor(lists: Lists, rank: number, room: number) {
    const bits = Math.min(rank, Math.ceil(Math.log2(room)) + 3, MAX_FINE_BITS);
    this.limit = lists.length;
    this.shift = rank - bits;
    this.rough = new Uint8ClampedArray(1 << Math.min(bits, MAX_ROUGH_BITS));
    this.fine = new Uint8ClampedArray(1 << bits);
    for (let saving = 1; saving <= this.limit; saving++) {
      const views = lists[this.limit - saving];
      if (!views) continue;
      for (const view of views) {
        this.rough[view & (this.rough.length - 1)] = saving;
        this.fine[view >>> this.shift] = saving;
      }
    }
  }

  /** The view is at least this long. */
  floorOf(view: number): number {
    const { rough, fine } = this;
    const saving = Math.min(rough[view & (rough.length - 1)], fine[view >>> this.shift]);
    return saving < MAX_SAVING ? this.limit - saving : 0;
  }
}

/** What two views' entries add up to at least, if they are shorter than `length` together. */
export function savingNeeded(one: Sieve, other: Sieve, length: number): number {
  return Math.min(one.limit + other.limit - length + 1, MAX_SAVING);
}
