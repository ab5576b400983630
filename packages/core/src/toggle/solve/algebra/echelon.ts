import type { Lanes } from './lanes';
import type { Pace } from '../../../base/pace';

/**
 * The span of some rows in Howell form: at most one pivot row leads (ends) at each place, and its
 * entry there divides the modulus. Euclid's steps stand in for division, so any modulus works.
 */
export class Echelon {
  readonly pivots = new Map<number, Int32Array>();

  /** Only places before `width` lead. With `carry`, rows go on past it, and that part is kept up. */
  constructor(
    readonly lanes: Lanes,
    readonly width: number,
    private readonly carry = false,
  ) {}

  /** The pivot's entry at `at`. Where there is no pivot, that is the modulus. */
  lead(at: number): number {
    const pivot = this.pivots.get(at);
    return pivot ? this.lanes.get(pivot, at) : this.lanes.modulus;
  }

  /** How many multiples of the pivot at `at` differ there. Their product is the size of the span. */
  order(at: number): number {
    return this.lanes.modulus / this.lead(at);
  }

  /** Takes `row` over. Gives what is left of it, which is 0 before `width`. */
  insert(row: Int32Array, pace: Pace): Int32Array {
    const { lanes, pivots } = this;
    for (let at = this.width; (at = lanes.lastBefore(row, at)) >= 0;) {
      const words = this.wordsUpTo(row, at);
      let value = lanes.get(row, at);
      let lead = this.lead(at);
      let pivot = pivots.get(at) ?? new Int32Array(row.length);
      for (;;) {
        lanes.subtract(row, pivot, Math.floor(value / lead), words);
        if (!(value %= lead)) break;
        [row, pivot, value, lead] = [pivot, row, lead, value];
        pivots.set(at, pivot);
      }
      pace(words * lanes.bits);
    }
    return row;
  }

  /** Brings each entry before `end` below its lead. All rows of one coset end up the same. */
  reduce(row: Int32Array, end = this.width): void {
    const { lanes } = this;
    for (let at = end; (at = lanes.lastBefore(row, at)) >= 0;) {
      const pivot = this.pivots.get(at);
      if (!pivot) continue;
      const times = Math.floor(lanes.get(row, at) / lanes.get(pivot, at));
      lanes.subtract(row, pivot, times, this.wordsUpTo(row, at));
    }
  }

  /** The places that lead, in rising order. */
  places(): number[] {
    return [...this.pivots.keys()].sort((a, b) => a - b);
  }

  /** A copy of the pivot at `at`, cleared of the pivots below it. */
  reduced(at: number): Int32Array {
    const row = (this.pivots.get(at) as Int32Array).slice();
    this.reduce(row, at);
    return row;
  }

  private wordsUpTo(row: Int32Array, at: number): number {
    return this.carry ? row.length : this.lanes.wordsFor(at + 1);
  }
}
