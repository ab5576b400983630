import type { Random } from '../../random';
import { clearBonus } from '../scoring';
import type { ChainGame } from '../types';
import { Line } from './Line';
import { COLOR, Pile } from './Pile';

export const T = {
  left: 0.6,
  leftEnd: 0.6,
  bonus: 0.3,
  t0: 1.8,
  t1: 0.5,
  step: 0.3,
  ins: 0.6,
  kept: 0.2,
  drop: 0.3,
  far: 20,
  sweep: 0.8,
  runs: 1,
  share: 0,
  t2: 1,
  colors: 2,
};

/**
 * Simulated annealing on a whole line. A step changes one move, replays the moves after it that
 * still work, and plays on to the end. Most of the line survives, since most dots are far away.
 */
export class Annealer {
  /** The best line so far, as dots, and what it scores. */
  best: number[] = [];
  bestScore = -1;
  private readonly start: Pile;
  /** The pile before move `cursor` of `line`, which is the move that the next step changes. */
  private readonly base: Pile;
  private cursor = 0;
  private readonly line: Line;
  private peak = 0;
  private dotsLeft = 0;
  /** Where a change is tried. Only the moves from `cursor` on are written. */
  private readonly pile: Pile;
  private readonly trial: Line;
  private noise: number;

  /** `kept` is the colour to keep for last. */
  constructor(
    game: ChainGame,
    private readonly kept: number,
    random: Random,
  ) {
    this.start = new Pile(game);
    this.base = new Pile(game);
    this.pile = new Pile(game);
    this.line = new Line(this.start.dotsLeft);
    this.trial = new Line(this.start.dotsLeft);
    this.noise = 1 + random.below(2 ** 30);
    this.finish();
    this.accept(this.pile.dotsLeft);
  }

  /** The size of the line's longest chain, near enough: it sets the scale of what a step can lose. */
  scale(): number {
    const { scores } = this.line;
    return 2 + Math.sqrt(scores[this.peak] - (this.peak && scores[this.peak - 1]));
  }

  /** Tries one change. Each dot left at the end counts as `penalty` points lost. */
  step(temperature: number, penalty: number): void {
    const { line, trial, pile, peak } = this;
    if (this.cursor >= line.length || this.chance() < T.step) this.advance();
    pile.copy(this.base);
    let next = (trial.length = this.cursor);
    let postponed = 0;
    let due = -1;
    if (this.chance() < T.ins) {
      if (!this.playAnyChain()) return;
    } else {
      postponed = line.dots[next++];
      if (this.cursor === peak) due = next + 1;
      else if (this.chance() > T.drop) due = next + 1 + Math.floor(this.chance() * T.far);
    }

    const allowedLoss = -temperature * Math.log(this.chance());
    for (; next < line.length; next++) {
      if (next === due) this.play(pile.findChained(postponed));
      if (next && pile.hash === line.hashes[next - 1]) {
        // Back on the old line, whose rest needs no replay.
        const gain = pile.score - line.scores[next - 1];
        if (gain < -allowedLoss) return;
        trial.append(line, next, gain);
        return this.accept(this.dotsLeft);
      }
      if (next === peak && this.chance() < T.sweep) while (this.sweep(false));
      this.play(pile.findChained(line.dots[next]));
    }
    this.finish();
    const old = line.scores[line.length - 1] + this.ending(this.dotsLeft, penalty);
    if (pile.score + this.ending(pile.dotsLeft, penalty) >= old - allowedLoss) {
      this.accept(pile.dotsLeft);
    }
  }

  /** The whole bonus would trap the search in the first line that clears the board. */
  private ending(dotsLeft: number, penalty: number): number {
    return dotsLeft ? -penalty * dotsLeft : T.bonus * clearBonus(this.start.game.scoring);
  }

  private advance(): void {
    const { base, line } = this;
    const slot = this.cursor + 1 < line.length && base.findChained(line.dots[this.cursor]);
    if (slot) base.remove(slot);
    else base.copy(this.start);
    this.cursor = slot ? this.cursor + 1 : 0;
  }

  private accept(dotsLeft: number): void {
    this.line.length = this.cursor;
    this.line.append(this.trial, this.cursor);
    this.peak = this.line.peak();
    this.dotsLeft = dotsLeft;
  }

  private play(slot: number): void {
    if (!slot) return;
    const { pile } = this;
    const dot = pile.slots[slot];
    pile.remove(slot);
    this.trial.push(dot, pile.hash, pile.score);
  }

  private playAnyChain(): boolean {
    const { pile } = this;
    for (let tries = 0; tries < 60; tries++) {
      const x = 1 + Math.floor(this.chance() * pile.game.cols);
      const slot = (x << pile.shift) + Math.floor(this.chance() * pile.height(x));
      const color = pile.slots[slot] & COLOR;
      if (!color || !pile.isChained(slot)) continue;
      if (color === this.kept && this.cursor <= this.peak && this.chance() > T.kept) continue;
      this.play(slot);
      return true;
    }
    return false;
  }

  /** Removes the chains of the kept colour, or of the others, in one pass from the top down. */
  private sweep(kept: boolean): boolean {
    const { pile } = this;
    const { slots, shift, dotsLeft } = pile;
    const { cols } = pile.game;
    const backwards = this.chance() < 0.5;
    for (let count = 1; count <= cols; count++) {
      const x = backwards ? cols + 1 - count : count;
      for (let slot = (x << shift) + pile.height(x); slot-- > x << shift;) {
        const color = slots[slot] & COLOR;
        if (color && (color === this.kept) === kept && pile.isChained(slot)) this.play(slot);
      }
    }
    return pile.dotsLeft < dotsLeft;
  }

  /** Plays to the end. Only a line that was really played can become the best. */
  private finish(): void {
    const { pile, trial, cursor } = this;
    while (this.sweep(false) || this.sweep(true));
    if (pile.total() <= this.bestScore) return;
    this.bestScore = pile.total();
    this.best = [
      ...this.line.dots.subarray(0, cursor),
      ...trial.dots.subarray(cursor, trial.length),
    ];
  }

  /** From 0 up to 1. Xorshift: the shared generator's exactness would take a fifth of the time. */
  private chance(): number {
    let { noise } = this;
    noise ^= noise << 13;
    noise ^= noise >>> 17;
    this.noise = noise ^= noise << 5;
    return (noise >>> 2) / 2 ** 30;
  }
}
