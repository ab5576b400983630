import { countBits } from '../../../../base/countBits';
import { Lanes } from '../lanes';
import type { Pace } from '../../../../base/pace';
import type { Vector } from '../vector';
import { bitAt, imageOf } from './bits';
import type { Quarter } from './quarters';
import { shortestViews, type Lists } from './scan';
import { Sieve } from './sieve';

/** The count of all views to this power is room enough for nearly every random board. */
const FIRST_ROOM_POWER = 0.63;
/** Room for every view of a split that is not slow, so that its search never gives up. */
const MAX_ROOM = 2 ** 23;

/**
 * How many presses a quarter takes under each of its views. There are too many views to keep, and a
 * search needs only the shortest, so it lists those, and more when it is asked for more.
 */
export class Table {
  sieve: Sieve;
  private lists: Lists = [];
  private room: number;
  private readonly viewCount: number;
  private readonly start: Int32Array;
  private readonly presses: Int32Array;

  constructor(
    private readonly quarter: Quarter,
    start: Vector,
    private readonly pace: Pace,
  ) {
    this.start = new Lanes(2).pack(start, quarter.places);
    this.presses = this.start.slice();
    this.viewCount = 2 ** quarter.rank;
    this.room = this.viewCount ** FIRST_ROOM_POWER;
    this.sieve = this.list();
  }

  /** No view is shorter. */
  least(): number {
    const length = this.lists.findIndex(Boolean);
    return length < 0 ? this.lists.length : length;
  }

  /** About what share of the views has this length. Infinite where they cannot be listed. */
  shareOf(length: number): number {
    if (this.isListed(length)) return (this.lists[length]?.length ?? 0) / this.viewCount;
    return this.room < MAX_ROOM ? this.room / this.viewCount : Infinity;
  }

  /** Gives `undefined` where there is no room for them. */
  viewsOf(length: number): number[] | undefined {
    while (!this.isListed(length)) {
      if (this.room === MAX_ROOM) return undefined;
      this.room = Math.min(8 * this.room, MAX_ROOM);
      this.sieve = this.list();
    }
    return this.lists[length] ?? [];
  }

  /** Writes the quarter's share of a solution. */
  write(view: number, solution: Vector): void {
    const presses = this.pressesOf(view);
    this.quarter.places.forEach((place, at) => (solution[place] = bitAt(presses, at)));
  }

  /** A bit for each of the quarter's presses. The next call writes over them. */
  private pressesOf(view: number): Int32Array {
    const { presses, start } = this;
    const { words } = this.quarter;
    for (let at = 0; at < words.length; at++) presses[at] = start[at] ^ imageOf(words[at], view);
    return presses;
  }

  lengthOf(view: number): number {
    const presses = this.pressesOf(view);
    let length = 0;
    for (let word = 0; word < presses.length; word++) length += countBits(presses[word]);
    this.pace(presses.length * 2);
    return length;
  }

  private isListed(length: number): boolean {
    return length < this.lists.length || this.lists.length > this.quarter.places.length;
  }

  private list(): Sieve {
    const { quarter, room } = this;
    this.lists = shortestViews(quarter, (view) => this.pressesOf(view), room, this.pace);
    return new Sieve(this.lists, quarter.rank, room);
  }
}
