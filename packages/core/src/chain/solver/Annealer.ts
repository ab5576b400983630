import type { Random } from '../../base/random';
import { chainPoints, clearBonus } from '../scoring';
import type { ChainGame } from '../types';
import { Line } from './Line';
import { Pile } from './Pile';
import { Player } from './Player';

// All were tuned on random boards. The first five count in lengths of the line's longest chain.
const HOT = 0.7;
const COLD = 0.26;
/** What a dot left at the end costs: this leads the search towards an empty board. */
const PENALTY = 0.45;
/** A longer chain is rare, and the end that it spoils is soon mended. */
const LONGER_CHAIN_ALLOWANCE = 0.9;
/** A line that is this far behind after its longest chain is not played out. */
const HOPELESS = 3;
/** A change before the longest chain nearly always spoils the end, so that counts for little. */
const EARLY_CHANGE_SHARE = 0.2;
/** The whole bonus would trap the search in the first line that clears the board. */
const BONUS_SHARE = 0.04;
const PERCENT = { advance: 70, insert: 42, drop: 65, tidyBeforePeak: 30 };
const KEPT_ODDS = 50;
const LONGEST_DELAY = 12;

/**
 * Simulated annealing on a whole line. A step changes one move, replays the moves after it that
 * still work, and plays on to the end. Most of the line survives, since most dots are far away.
 */
export class Annealer {
  /** The best line so far, as dots, and what it scores. */
  best: number[] = [];
  bestScore = -1;
  /** What its lines have been worth of late. */
  form = 0;
  private readonly line: Line;
  /** The line's score without the bonus, its move that takes most dots, and what it leaves. */
  private score = 0;
  private peak = 0;
  private dotsLeft = 0;
  private hasCleared = false;
  /** The move that the next step changes, and the pile before it. */
  private cursor = 0;
  private readonly base: Pile;
  private readonly start: Pile;
  /** Tries the changes. Its line holds only the moves from `cursor` on. */
  private readonly player: Player;

  /** `kept` is the colour that it tries to gather into one chain. */
  constructor(
    game: ChainGame,
    kept: number,
    private readonly random: Random,
  ) {
    this.start = new Pile(game);
    this.base = new Pile(game);
    this.line = new Line(this.start.dotsLeft);
    this.player = new Player(game, kept, random);
    this.finish();
    this.acceptToEnd();
  }

  /** Takes some steps. `progress` goes from 0 at the start of a run to 1 at its end. */
  run(steps: number, progress: number): void {
    const longest = this.line.size(this.peak);
    const temperature = longest * HOT * (COLD / HOT) ** progress;
    // Until some line has won the bonus, the end counts for more and more.
    const urgency = this.hasCleared || !clearBonus(this.start.game.scoring) ? 0 : 2 * progress ** 2;
    const earlyShare = EARLY_CHANGE_SHARE + urgency;
    while (steps--) {
      this.step(-temperature * Math.log((1 + this.random.below(1e6)) / 1e6), earlyShare);
    }
    this.form += (this.score + this.ending(this.dotsLeft, longest * PENALTY) - this.form) / 20;
  }

  private step(allowedLoss: number, earlyShare: number): void {
    if (this.cursor >= this.line.length || this.happens(PERCENT.advance)) this.advance();
    const { line, player, peak, cursor } = this;
    const { pile } = player;
    const { scoring } = pile.game;
    player.startFrom(this.base);

    // The change: play another chain first, or put this move off, perhaps for good.
    let next = cursor;
    let due = -1;
    let oldScore = pile.score;
    if (this.happens(PERCENT.insert)) {
      if (!player.playAny(cursor > peak ? 1 : KEPT_ODDS)) return;
    } else {
      oldScore += chainPoints(scoring, line.size(next++));
      if (cursor === peak) due = next + 1;
      else if (!this.happens(PERCENT.drop)) due = next + 1 + this.random.below(LONGEST_DELAY);
    }

    const dotCount = this.start.dotsLeft;
    for (; next < line.length; next++) {
      if (next === due) player.playDot(line.firstDot(cursor));
      if (pile.hash === line.hashes[next] && dotCount - pile.dotsLeft === line.starts[next]) {
        // Back on the old line, whose rest needs no replay.
        if (pile.score >= oldScore - allowedLoss) this.accept(next, pile.score - oldScore);
        return;
      }
      const size = line.size(next);
      oldScore += chainPoints(scoring, size);
      if (next !== peak) {
        player.replay(line, next);
        continue;
      }
      if (this.happens(PERCENT.tidyBeforePeak)) player.playOthers();
      player.playDot(line.firstDot(peak));
      if (pile.score < oldScore - allowedLoss - HOPELESS * size) return;
    }

    this.finish();
    if (this.gainAtEnd(earlyShare) >= -allowedLoss) this.acceptToEnd();
  }

  /** How much more the player's finished line is worth than the old one. */
  private gainAtEnd(earlyShare: number): number {
    const { pile, longest } = this.player;
    const oldLongest = this.line.size(this.peak);
    const penalty = oldLongest * PENALTY * (this.cursor < this.peak ? earlyShare : 1);
    const ending = this.ending(pile.dotsLeft, penalty) - this.ending(this.dotsLeft, penalty);
    const allowance = longest > oldLongest ? oldLongest * LONGER_CHAIN_ALLOWANCE : 0;
    return pile.score - this.score + ending + allowance;
  }

  private ending(dotsLeft: number, penalty: number): number {
    return dotsLeft ? -penalty * dotsLeft : BONUS_SHARE * clearBonus(this.start.game.scoring);
  }

  /** Checks each move on the way, so that a clash of hashes does no harm. */
  private advance(): void {
    const { base, line, cursor } = this;
    const slot = cursor + 1 < line.length && base.findChained(line.firstDot(cursor));
    if (slot && base.remove(slot) === line.size(cursor)) this.cursor++;
    else {
      base.copy(this.start);
      this.cursor = 0;
    }
  }

  /** Takes the player's moves in place of those from `cursor` up to `end`. */
  private accept(end: number, gain: number): void {
    const { line, player, cursor, peak } = this;
    const keepsPeak = (peak < cursor || peak >= end) && player.longest < line.size(peak);
    line.replace(cursor, end, player.line);
    if (!keepsPeak) this.peak = line.peak();
    else if (peak >= end) this.peak += cursor + player.line.length - end;
    this.score += gain;
  }

  private acceptToEnd(): void {
    const { pile } = this.player;
    this.accept(this.line.length, pile.score - this.score);
    this.dotsLeft = pile.dotsLeft;
  }

  /** Only a line that was played in full becomes the best. */
  private finish(): void {
    const { pile, line } = this.player;
    this.player.playToEnd();
    if (!pile.dotsLeft) this.hasCleared = true;
    if (pile.total() <= this.bestScore) return;
    this.bestScore = pile.total();
    this.best = this.line.firstDots(this.cursor).concat(line.firstDots(line.length));
  }

  private happens(percent: number): boolean {
    return this.random.below(100) < percent;
  }
}
