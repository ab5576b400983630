/** A line of play. Each move is named by its dots, so it keeps its meaning when others change. */
export class Line {
  /** The dots of every move, one move after another. */
  readonly dots: Int32Array;
  /** Where each move's dots start, and where the last move's end. */
  readonly starts: Int32Array;
  /** The pile's hash before each move, and after the last. */
  readonly hashes: Int32Array;
  length = 0;

  constructor(dotCount: number) {
    this.dots = new Int32Array(dotCount);
    this.starts = new Int32Array((dotCount >> 1) + 1);
    this.hashes = new Int32Array((dotCount >> 1) + 1);
  }

  /** Adds the move that took the first `size` of `dots`. */
  push(dots: Int32Array, size: number, hash: number): void {
    const start = this.starts[this.length++];
    for (let index = 0; index < size; index++) this.dots[start + index] = dots[index];
    this.starts[this.length] = start + size;
    this.hashes[this.length] = hash;
  }

  /** Puts `other` in place of the moves from `from` up to `to`. Any after it keep their dots. */
  replace(from: number, to: number, other: Line): void {
    const { dots, starts, hashes } = this;
    const end = from + other.length;
    if (end !== to) {
      starts.copyWithin(end + 1, to + 1, this.length + 1);
      hashes.copyWithin(end + 1, to + 1, this.length + 1);
    }
    this.length += end - to;
    const start = starts[from];
    for (let index = other.starts[other.length]; index--;) dots[start + index] = other.dots[index];
    for (let move = 1; move <= other.length; move++) {
      starts[from + move] = start + other.starts[move];
      hashes[from + move] = other.hashes[move];
    }
  }

  firstDot(move: number): number {
    return this.dots[this.starts[move]];
  }

  /** The first dot of each of the first `count` moves. */
  firstDots(count: number): number[] {
    return Array.from(this.starts.subarray(0, count), (start) => this.dots[start]);
  }

  size(move: number): number {
    return this.starts[move + 1] - this.starts[move];
  }

  /** The move that takes most dots. */
  peak(): number {
    let peak = 0;
    for (let move = 1, most = this.size(0); move < this.length; move++) {
      if (this.size(move) < most) continue;
      most = this.size(move);
      peak = move;
    }
    return peak;
  }
}
