import type { Random } from '../../base/random';
import type { ChainGame } from '../types';
import { Line } from './Line';
import { COLOR, Pile } from './Pile';

const TRIES = 60;

/** Plays on a pile and writes each move down. It saves one colour for last, as one long chain. */
export class Player {
  readonly pile: Pile;
  readonly line: Line;
  /** The most dots that one move of the line has taken. */
  longest = 0;

  constructor(
    game: ChainGame,
    private readonly kept: number,
    private readonly random: Random,
  ) {
    this.pile = new Pile(game);
    this.line = new Line(this.pile.dotsLeft);
  }

  startFrom(pile: Pile): void {
    this.pile.copy(pile);
    this.line.length = 0;
    this.longest = 0;
  }

  /** Plays a move of another line. If its chain has come apart, each piece that is left goes. */
  replay({ dots, starts, hashes }: Line, move: number): void {
    const expected = this.pile.hash ^ hashes[move] ^ hashes[move + 1];
    for (let index = starts[move]; index < starts[move + 1]; index++) {
      this.playDot(dots[index]);
      if (this.pile.hash === expected) return;
    }
  }

  /** Removes the chain of `dot`, if it is still there and in one. */
  playDot(dot: number): void {
    const slot = this.pile.findChained(dot);
    if (slot) this.play(slot);
  }

  /** Removes a random chain, if it finds one. The kept colour is taken once in `keptOdds`. */
  playAny(keptOdds: number): boolean {
    const { pile, random } = this;
    for (let tries = 0; tries < TRIES; tries++) {
      const x = 1 + random.below(pile.game.cols);
      if (!pile.height(x)) continue;
      const slot = (x << pile.shift) + random.below(pile.height(x));
      if (!pile.isChained(slot)) continue;
      if ((pile.slots[slot] & COLOR) === this.kept && random.below(keptOdds)) continue;
      this.play(slot);
      return true;
    }
    return false;
  }

  /** Plays until only the kept colour has chains. */
  playOthers(): void {
    while (this.sweep(false));
  }

  playToEnd(): void {
    do this.playOthers();
    while (this.sweep(true));
  }

  /** Removes the chains of the kept colour, or of the others, in one pass from the top down. */
  private sweep(kept: boolean): boolean {
    const { pile } = this;
    const { slots, shift, dotsLeft } = pile;
    const { cols } = pile.game;
    if (dotsLeft < 2) return false;
    const backwards = this.random.below(2);
    for (let count = 1; count <= cols; count++) {
      const x = backwards ? cols + 1 - count : count;
      for (let slot = (x << shift) + pile.height(x); slot-- > x << shift;) {
        const color = slots[slot] & COLOR;
        if (color && (color === this.kept) === kept && pile.isChained(slot)) this.play(slot);
      }
    }
    return pile.dotsLeft < dotsLeft;
  }

  private play(slot: number): void {
    const { pile } = this;
    const size = pile.remove(slot);
    if (size > this.longest) this.longest = size;
    this.line.push(pile.taken, size, pile.hash);
  }
}
