import type { Roll, Thrown } from '../dice/throw';
import type { SeedOption } from '../game';

/** What {@link create} takes. `<Craps>` and `useCraps` take the same options. */
export interface CrapsOptions extends SeedOption {
  /**
   * The play chips to start with, 10¹² at most. Without them there is no betting, and the player
   * only throws.
   */
  readonly chips?: number | null | undefined;
}

/** A bet on the shooter's round. `'odds'` stands behind whichever of the other two was made. */
export type Bet = 'pass' | 'dontPass' | 'odds';

/** The chips on pass, on don't pass and on the odds behind them, with 0 where there are none. */
export type Bets = Readonly<Record<Bet, number>>;

/**
 * Any bet of the table. {@link viewSpot} tells what each pays, and {@link houseEdge} what it costs.
 *
 * - `'pass'` wins with the shooter and `'dontPass'` against, and `'odds'` stands behind either.
 * - `'come'` and `'dontCome'` do the same from a throw in mid-round. `'comeOdds'` and
 *   `'dontComeOdds'` stand behind them, and take that bet's point as their `number`.
 * - `'place'` is on a `number` of 4, 5, 6, 8, 9 or 10, and `'hard'` on 4, 6, 8 or 10 as a pair.
 * - `'field'`, `'anySeven'` and `'anyCraps'` are decided by the next throw.
 */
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

/** One place on the table where chips can stand. {@link SPOTS} lists them all. */
export interface Spot {
  /** The kind of bet. */
  readonly bet: BetName;
  /**
   * The total that the bet is on. It is `null` for a bet on no number, and for come and don't come
   * before they move to one.
   */
  readonly number: number | null;
}

/** A bet that stands on the table. */
export interface Stake extends Spot {
  /** How many chips it holds. */
  readonly amount: number;
}

/** All the bets that stand, and the point that the next throw is for. */
export interface Table {
  /** The shooter's point, or `null` before a come-out. */
  readonly point: number | null;
  /** The chips on pass, don't pass and their odds. */
  readonly bets: Bets;
  /** Every other bet, in the order of {@link SPOTS}. */
  readonly sideBets: Stake[];
}

/** How the shooter's round stands. */
export type Round = CrapsGame['round'];

/** A game of craps, as plain data that survives JSON. */
export interface CrapsGame extends Thrown {
  /** Tells this state from those of the other games. */
  readonly kind: 'craps';
  /** How the shooter's round stands, whatever was bet. {@link status} gives the same. */
  readonly round: 'playing' | 'won' | 'lost';
  /**
   * The round's point, or `null` if it has none. It stays after the throw that decides it, until
   * the next round opens; {@link openPoint} gives the one that the next throw is for.
   */
  readonly point: number | null;
  /** How often each total was thrown: `totals[0]` counts the 2s, and `totals[10]` the 12s. */
  readonly totals: number[];
  /** The chips in hand, without those on the table. It is `null` in a game without betting. */
  readonly chips: number | null;
  /** The chips on pass, don't pass and their odds. */
  readonly bets: Bets;
  /** Every other bet that stands, in the order of {@link SPOTS}. */
  readonly sideBets: Stake[];
  /**
   * What `bets` won in the round that just ended, or lost if it is negative. It is `null` if none
   * of them stood. {@link lastThrow} counts the other bets too.
   */
  readonly payout: number | null;
  /**
   * The table before the last move, if that was a throw that touched a bet, or else `null`. Read it
   * through {@link lastThrow}.
   */
  readonly lastTable: Table | null;
}

/** A move that makes, changes or takes back one bet. {@link play} lists the house rules. */
export interface BetMove {
  /** Tells this move from a throw. */
  readonly type: 'bet';
  /** The kind of bet. */
  readonly bet: BetName;
  /** The total that the bet is on, for the kinds that have one. @default none */
  readonly number?: number | null | undefined;
  /** The chips that the bet is to hold in all, not those to add. 0 takes it back. */
  readonly amount: number;
}

/** A throw of both dice, which settles every bet that it decides. */
export interface CrapsRoll extends Roll {
  /**
   * Leaves winning place bets and hard ways on the table, as a casino does, and pays only what they
   * won. The table that `<Craps>` draws always does so.
   * @default false
   */
  readonly leaveUp?: boolean | undefined;
}

/** What {@link play} takes: a throw or a bet. */
export type CrapsMove = CrapsRoll | BetMove;

/**
 * What a throw did to a bet. Beside `'won'` and `'lost'`, a bet can be `'pushed'`, which is a tie
 * that gives the stake back. A come or don't come bet is `'moved'` to the total thrown. Odds that
 * were off when their bet was decided are `'returned'`.
 */
export type Outcome = 'won' | 'lost' | 'pushed' | 'moved' | 'returned';

/** What a throw did to one bet, which is named by where it stood before. */
export interface BetResult extends Stake {
  /** Whether the bet won, lost, came back or moved. */
  readonly outcome: Outcome;
  /** The chips won on top of the stake, or the stake as a negative number if lost, or else 0. */
  readonly gain: number;
  /** The point that the bet moved to, or `null` if it did not move. */
  readonly movedTo: number | null;
}
