import type { Random } from '../../random';
import { clearBonus } from '../scoring';
import type { ChainGame } from '../types';
import { Line } from './Line';
import { Pile } from './Pile';
import { Player } from './Player';

// All were tuned on random boards. The first four count in lengths of the line's longest chain.
const HOT = 1.3;
const COLD = 0.4;
/** What a dot left at the end costs: this leads the search towards an empty board. */
const EARLY_PENALTY = 0.2;
const LATE_PENALTY = 0.5;
/** The whole bonus would trap the search in the first line that clears the board. */
const BONUS_SHARE = 0.1;
const PERCENT = { advance: 30, insert: 60, drop: 60, tidyBeforePeak: 40 };
const LONGEST_DELAY = 10;
const KEPT_ODDS = 10;

/**
 * Simulated annealing on a whole line. A step changes one move, replays the moves after it that
 * still work, and plays on to the end. Most of the line survives, since most dots are far away.
 */
export class Annealer {
  /** The best line so far, as dots, and what it scores. */
  best: number[] = [];
  bestScore = -1;
  private readonly line: Line;
  private peak = 0;
  private dotsLeft = 0;
  /** The move that the next step changes, and the pile before it. */
  private cursor = 0;
  private readonly base: Pile;
  private readonly start: Pile;
  /** Tries the changes. Its line holds only the moves from `cursor` on. */
  private readonly player: Player;

  constructor(
    game: ChainGame,
    private readonly random: Random,
  ) {
    this.start = new Pile(game);
    this.base = new Pile(game);
    this.line = new Line(this.start.dotsLeft);
    this.player = new Player(game, commonestColor(game), random);
    this.finish();
    this.accept(this.player.pile.dotsLeft);
  }

  /** Takes some steps. `progress` goes from 0 at the start of a run to 1 at its end. */
  run(steps: number, progress: number): void {
    const longest = 2 + Math.sqrt(this.line.gain(this.peak));
    const temperature = longest * HOT * (COLD / HOT) ** progress;
    const penalty = longest * (EARLY_PENALTY + (LATE_PENALTY - EARLY_PENALTY) * progress);
    while (steps--) {
      this.step(-temperature * Math.log((1 + this.random.below(1e6)) / 1e6), penalty);
    }
  }

  private step(allowedLoss: number, penalty: number): void {
    if (this.cursor >= this.line.length || this.happens(PERCENT.advance)) this.advance();
    const { line, player, peak, cursor } = this;
    const { pile } = player;
    pile.copy(this.base);
    player.line.length = 0;

    // The change: play another chain first, or put this move off, perhaps for good.
    let next = cursor;
    let due = -1;
    if (this.happens(PERCENT.insert)) {
      if (!player.playAny(cursor > peak ? 1 : KEPT_ODDS)) return;
    } else if (next++ === peak) due = next + 1;
    else if (!this.happens(PERCENT.drop)) due = next + 1 + this.random.below(LONGEST_DELAY);

    for (; next < line.length; next++) {
      if (next === due) player.playDot(line.dots[cursor]);
      if (next && pile.hash === line.hashes[next - 1]) {
        // Back on the old line, whose rest needs no replay.
        const gain = pile.score - line.scores[next - 1];
        if (gain < -allowedLoss) return;
        player.line.append(line, next, gain);
        return this.accept(this.dotsLeft);
      }
      if (next === peak && this.happens(PERCENT.tidyBeforePeak)) player.playOthers();
      player.playDot(line.dots[next]);
    }
    this.finish();
    const old = line.scores[line.length - 1] + this.ending(this.dotsLeft, penalty);
    if (pile.score + this.ending(pile.dotsLeft, penalty) >= old - allowedLoss) {
      this.accept(pile.dotsLeft);
    }
  }

  private ending(dotsLeft: number, penalty: number): number {
    return dotsLeft ? -penalty * dotsLeft : BONUS_SHARE * clearBonus(this.start.game.scoring);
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
    this.line.append(this.player.line, 0);
    this.peak = this.line.peak();
    this.dotsLeft = dotsLeft;
  }

  /** Only a line that was played in full becomes the best, so a clash of hashes does no harm. */
  private finish(): void {
    const { pile, line } = this.player;
    this.player.playToEnd();
    if (pile.total() <= this.bestScore) return;
    this.bestScore = pile.total();
    this.best = [...this.line.dots.subarray(0, this.cursor), ...line.dots.subarray(0, line.length)];
  }

  private happens(percent: number): boolean {
    return this.random.below(100) < percent;
  }
}

function commonestColor({ cells, colorCount }: ChainGame): number {
  const counts = Array<number>(colorCount + 1).fill(0);
  for (const color of cells) if (color) counts[color]++;
  return counts.indexOf(Math.max(...counts));
}
