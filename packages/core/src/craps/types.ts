import type { Roll, Thrown } from '../dice/throw';
import type { SeedOption, Status } from '../game';

export interface CrapsOptions extends SeedOption {
  /** The play chips to start with, 10¹² at most. Without them, there is no betting. */
  readonly chips?: number | null | undefined;
}

/** A bet on the shooter's round. `'odds'` stands behind whichever of the other two was made. */
export type Bet = 'pass' | 'dontPass' | 'odds';

export type Bets = Readonly<Record<Bet, number>>;

/** Any bet of the table. */
export type BetName =
  | Bet
  | 'come'
  | 'dontCome'
  | 'comeOdds'
  | 'dontComeOdds'
  | 'place'
  | 'hard'
  | 'field'
  | 'anySeven'
  | 'anyCraps';

/** Somewhere that chips can stand. */
export interface Spot {
  readonly bet: BetName;
  /** `null` for a bet on no number, and for come and don't come before they move to one. */
  readonly number: number | null;
}

export interface Stake extends Spot {
  readonly amount: number;
}

/** The chips at stake, and the point that the next throw is for. */
export interface Table {
  readonly point: number | null;
  readonly bets: Bets;
  readonly sideBets: Stake[];
}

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
  /** Every other bet that stands, in the order of `SPOTS`. */
  readonly sideBets: Stake[];
  /** What `bets` won in the round that just ended, or lost if negative; `null` if there were none. */
  readonly payout: number | null;
  /** For `lastThrow`: the table before the last move, if that was a throw that touched a bet. */
  readonly lastTable: Table | null;
}

/** Sets a bet to `amount` chips in all; 0 takes it back. */
export interface BetMove {
  readonly type: 'bet';
  readonly bet: BetName;
  readonly number?: number | null | undefined;
  readonly amount: number;
}

export interface CrapsRoll extends Roll {
  /** Leaves winning place bets and hard ways up, as a casino does, and pays only what they won. */
  readonly leaveUp?: boolean | undefined;
}

export type CrapsMove = CrapsRoll | BetMove;

/** `'moved'`: to the total thrown. `'returned'`: odds that were off when their bet was decided. */
export type Outcome = 'won' | 'lost' | 'pushed' | 'moved' | 'returned';

/** What a throw did to one bet, named by where it stood before. */
export interface BetResult extends Stake {
  readonly outcome: Outcome;
  /** The chips won on top of the stake, or the stake as a negative number if lost; else 0. */
  readonly gain: number;
  /** The point that the bet moved to. */
  readonly movedTo: number | null;
}
