/** A line of play. Each move is named by a dot, so it keeps its meaning when others change. */
export class Line {
  readonly dots: Int32Array;
  /** The pile's hash and score after each move. */
  readonly hashes: Int32Array;
  readonly scores: Float64Array;
  length = 0;

  constructor(dotCount: number) {
    const longest = dotCount >> 1;
    this.dots = new Int32Array(longest);
    this.hashes = new Int32Array(longest);
    this.scores = new Float64Array(longest);
  }

  push(dot: number, hash: number, score: number): void {
    this.dots[this.length] = dot;
    this.hashes[this.length] = hash;
    this.scores[this.length++] = score;
  }

  /** Adds the moves of `other` from index `from` on, with `extra` more on each score. */
  append(other: Line, from: number, extra = 0): void {
    for (let index = from; index < other.length; index++) {
      this.push(other.dots[index], other.hashes[index], other.scores[index] + extra);
    }
  }

  /** What one move scores. */
  gain(index: number): number {
    return this.scores[index] - (index && this.scores[index - 1]);
  }

  /** The index of the move that scores most. */
  peak(): number {
    let peak = 0;
    for (let index = 1, most = this.gain(0); index < this.length; index++) {
      if (this.gain(index) < most) continue;
      most = this.gain(index);
      peak = index;
    }
    return peak;
  }
}
