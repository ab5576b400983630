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

  /** Adds the moves of `other` from index `from` on, with `gain` more on each score. */
  append(other: Line, from: number, gain = 0): void {
    for (let index = from; index < other.length; index++) {
      this.push(other.dots[index], other.hashes[index], other.scores[index] + gain);
    }
  }

  /** The index of the move that scores most. */
  peak(): number {
    const { scores } = this;
    let peak = 0;
    for (let index = 1, most = scores[0]; index < this.length; index++) {
      if (scores[index] - scores[index - 1] < most) continue;
      most = scores[index] - scores[index - 1];
      peak = index;
    }
    return peak;
  }
}
