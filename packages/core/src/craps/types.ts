import type { Roll, Thrown } from '../dice/throw';
import type { SeedOption, Status } from '../game';

export interface CrapsOptions extends SeedOption {
  /** The play chips to start with, 10¹² at most. Without them, there is no betting. */
  readonly chips?: number | null;
}

/** `'odds'` stands behind whichever of the other two was made. */
export type Bet = 'pass' | 'dontPass' | 'odds';

export type Bets = Readonly<Record<Bet, number>>;

/** How the shooter's round stands. */
export type Round = Exclude<Status, 'over'>;

export interface CrapsGame extends Thrown {
  readonly kind: 'craps';
  readonly round: Round;
  /** The point stays after the roll that decides it, until the next round opens. */
  readonly point: number | null;
  /** How often each total was thrown: `totals[0]` counts the 2s, and `totals[10]` the 12s. */
  readonly totals: number[];
  /** The chips in hand, those on the table aside; `null` in a game without betting. */
  readonly chips: number | null;
  readonly bets: Bets;
  /** What the round that just ended won, or lost if negative; `null` if it settled no bet. */
  readonly payout: number | null;
}

/** Sets a bet to `amount` chips in all; 0 takes it back. */
export interface BetMove {
  readonly type: 'bet';
  readonly bet: Bet;
  readonly amount: number;
}

export type CrapsMove = Roll | BetMove;
