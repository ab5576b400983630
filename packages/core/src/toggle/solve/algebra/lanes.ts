import { pick, type Vector } from './vector';

/** Up to this many additions are quicker than a product in each lane. */
const MAX_ADDITIONS = 8;

/**
 * Vectors under a modulus, packed many entries to a word. Modulo 2 they take one bit and
 * add by XOR. Others take a spare top bit, which shows where a sum has reached the modulus.
 */
export class Lanes {
  readonly bits: number;
  readonly perWord: number;
  /** A 1 in every lane. */
  private readonly ones: number = 0;
  /** What lifts the modulus to the top bit, in every lane. */
  private readonly lift: number;

  constructor(readonly modulus: number) {
    this.bits = modulus === 2 ? 1 : 33 - Math.clz32(modulus - 1);
    this.perWord = Math.floor(32 / this.bits);
    for (let lane = 0; lane < this.perWord; lane++) this.ones |= 1 << (lane * this.bits);
    this.lift = Math.imul(this.ones, (1 << (this.bits - 1)) - modulus);
  }

  wordsFor(length: number): number {
    return Math.ceil(length / this.perWord);
  }

  get(row: Int32Array, at: number): number {
    const word = (at / this.perWord) | 0;
    return (row[word] >>> ((at - word * this.perWord) * this.bits)) & ((1 << this.bits) - 1);
  }

  /** Writes into a lane that holds 0. */
  put(row: Int32Array, at: number, value: number): void {
    const word = (at / this.perWord) | 0;
    row[word] |= value << ((at - word * this.perWord) * this.bits);
  }

  /** Writes `values` into the lanes from `from` on, which hold 0. */
  putAll(row: Int32Array, from: number, values: Vector): void {
    const { bits, perWord } = this;
    let word = Math.floor(from / perWord);
    for (let at = 0, lane = from % perWord; at < values.length; at++) {
      row[word] |= values[at] << (lane * bits);
      if (++lane < perWord) continue;
      lane = 0;
      word++;
    }
  }

  /** The entries of `values` at `places`, in that order. */
  pack(values: Vector, places: Int32Array): Int32Array {
    const row = new Int32Array(this.wordsFor(places.length));
    this.putAll(row, 0, pick(values, places));
    return row;
  }

  /** The last place before `end` that is not 0, or -1. */
  lastBefore(row: Int32Array, end: number): number {
    let word = (end / this.perWord) | 0;
    const lanes = end - word * this.perWord;
    let value = lanes ? row[word] & ~(-1 << (lanes * this.bits)) : 0;
    while (!value) {
      if (--word < 0) return -1;
      value = row[word];
    }
    return word * this.perWord + (((31 - Math.clz32(value)) / this.bits) | 0);
  }

  /** Takes `times` × `other` from the first `words` of `row`. */
  subtract(row: Int32Array, other: Int32Array, times: number, words: number): void {
    const { modulus, ones, lift } = this;
    const factor = (modulus - (times % modulus)) % modulus;
    if (modulus === 2) {
      if (factor) for (let word = 0; word < words; word++) row[word] ^= other[word];
      return;
    }
    const top = this.bits - 1;
    // Past half, fewer multiples of minus `other` do the same.
    const negate = 2 * factor > modulus ? -1 : 0;
    const multiples = negate ? modulus - factor : factor;
    if (multiples > MAX_ADDITIONS) {
      for (let at = 0; at < words * this.perWord; at++) {
        const before = this.get(row, at);
        const after = (before + factor * this.get(other, at)) % modulus;
        row[Math.floor(at / this.perWord)] ^= (before ^ after) << ((at % this.perWord) * this.bits);
      }
      return;
    }
    const offset = negate & (Math.imul(ones, modulus) + 1);
    for (let left = multiples; left > 0; left--) {
      for (let word = 0; word < words; word++) {
        row[word] = fold(
          (row[word] + (other[word] ^ negate) + offset) | 0,
          lift,
          top,
          ones,
          modulus,
        );
      }
    }
  }

  /**
   * Writes minus the sum of `count` vectors of `pool` at `to`. They are added four at a time, so
   * `from` must go on to a multiple of four, and to four at least, with the place of a zero vector.
   */
  negatedSum(pool: Int32Array, to: number, from: Int32Array, count: number, words: number): void {
    const { modulus, ones, lift } = this;
    const top = this.bits - 1;
    const full = Math.imul(ones, modulus);
    for (let first = 0; first === 0 || first < count; first += 4) {
      const a = from[first];
      const b = from[first + 1];
      const c = from[first + 2];
      const d = from[first + 3];
      if (modulus > 2) {
        for (let word = 0; word < words; word++) {
          const left = fold((pool[a + word] + pool[b + word]) | 0, lift, top, ones, modulus);
          const right = fold((pool[c + word] + pool[d + word]) | 0, lift, top, ones, modulus);
          const sum = fold((left + right) | 0, lift, top, ones, modulus);
          const before = first ? pool[to + word] : 0;
          pool[to + word] = fold((before + full - sum) | 0, lift, top, ones, modulus);
        }
      } else if (first) {
        for (let word = 0; word < words; word++) {
          pool[to + word] ^= pool[a + word] ^ pool[b + word] ^ pool[c + word] ^ pool[d + word];
        }
      } else {
        for (let word = 0; word < words; word++) {
          pool[to + word] = pool[a + word] ^ pool[b + word] ^ pool[c + word] ^ pool[d + word];
        }
      }
    }
  }
}

/** Brings lanes that are below twice the modulus back below it. */
function fold(sum: number, lift: number, top: number, ones: number, modulus: number): number {
  return (sum - Math.imul(((sum + lift) >>> top) & ones, modulus)) | 0;
}
