import { checkOneOf, refuse } from '../base/check';
import type { ErrorCode } from '../base/errors';
import { divide, type Fraction } from './fraction';
import { decide, POINTS, ways } from './round';
import type { Bet, BetName, Bets, Outcome, Spot } from './types';

/** All that is particular to a bet. Paying, limits, chances and edges are worked out from it. */
export interface BetRule {
  /** The spots that it has. */
  readonly numbers: readonly (number | null)[];
  /** What a throw does to the bet while it is on `number`; `null` if nothing. */
  outcome(number: number | null, total: number, isPair: boolean): Outcome | null;
  /** What each chip wins. */
  pays(number: number | null): Fraction;
  /** Totals on which each chip wins this many instead. */
  readonly bonuses?: Readonly<Record<number, number>> | undefined;
  /** Its number is the shooter's point. */
  readonly onLine?: true | undefined;
  readonly offOnComeOut?: true | undefined;
  /** A casino leaves it up when it wins. */
  readonly staysUp?: true | undefined;
  /** It cannot be made on a come-out. */
  readonly needsPoint?: true | undefined;
  /** The bet that cannot stand beside it. */
  readonly excludes?: Bet | undefined;
  /** How it can change once it has a point, if not freely. */
  readonly onItsPoint?: 'locked' | 'lower-only' | undefined;
  /** For a bet that can be lowered: the odds that come down with it. */
  readonly backedBy?: BetName | undefined;
  /** For odds: the bet that they stand behind, and how many times that bet they may be. */
  readonly behind?: { readonly bet: BetName; times(point: number): number } | undefined;
}

type Play = Pick<BetRule, 'outcome' | 'pays' | 'onItsPoint'>;

const NO_NUMBER = [null];
const EVEN_MONEY = divide(1, 1);

/** Looks up what a number pays. Those across the 7 from each other, such as 4 and 10, pay alike. */
function byNumber(pays: Record<number, Fraction>): BetRule['pays'] {
  return (number) => pays[7 - Math.abs(Number(number) - 7)];
}

function withShooter(point: number | null, total: number): Outcome | null {
  const round = decide(point, total);
  if (round !== 'playing') return round;
  return point ? null : 'moved';
}

function againstShooter(point: number | null, total: number): Outcome | null {
  const outcome = withShooter(point, total);
  if (outcome === 'lost') return total === 12 ? 'pushed' : 'won';
  return outcome === 'won' ? 'lost' : outcome;
}

function hardWay(number: number | null, total: number, isPair: boolean): Outcome | null {
  const outcome = withShooter(number, total);
  return outcome === 'won' && !isPair ? 'lost' : outcome;
}

function oneThrow(winners: number[], pays: number): BetRule {
  return {
    numbers: NO_NUMBER,
    outcome: (_, total) => (winners.includes(total) ? 'won' : 'lost'),
    pays: () => divide(pays, 1),
  };
}

const DO: Play = { outcome: withShooter, pays: () => EVEN_MONEY, onItsPoint: 'locked' };
const DONT: Play = { outcome: againstShooter, pays: () => EVEN_MONEY, onItsPoint: 'lower-only' };

/** True odds. 3-4-5 times is as many times as the point has ways. */
function oddsTaken(bet: BetName): Omit<BetRule, 'numbers'> {
  return {
    outcome: withShooter,
    pays: (point) => divide(ways(7), ways(Number(point))),
    behind: { bet, times: ways },
  };
}

/** The inverse. 6 times is enough to win 3-4-5 times the bet. */
function oddsLaid(bet: BetName): Omit<BetRule, 'numbers'> {
  return {
    outcome: againstShooter,
    pays: (point) => divide(ways(Number(point)), ways(7)),
    behind: { bet, times: () => ways(7) },
  };
}

const LINE = { numbers: NO_NUMBER, onLine: true } as const;

export const BET_RULES: Readonly<Record<BetName, BetRule>> = {
  pass: { ...LINE, ...DO, excludes: 'dontPass' },
  dontPass: { ...LINE, ...DONT, excludes: 'pass', backedBy: 'odds' },
  odds: { ...LINE, ...oddsTaken('pass'), needsPoint: true },
  come: { numbers: [null, ...POINTS], ...DO, needsPoint: true },
  dontCome: { numbers: [null, ...POINTS], ...DONT, needsPoint: true, backedBy: 'dontComeOdds' },
  comeOdds: { numbers: POINTS, ...oddsTaken('come'), offOnComeOut: true },
  dontComeOdds: { numbers: POINTS, ...oddsLaid('dontCome') },
  place: {
    numbers: POINTS,
    outcome: withShooter,
    pays: byNumber({ 4: divide(9, 5), 5: divide(7, 5), 6: divide(7, 6) }),
    offOnComeOut: true,
    staysUp: true,
  },
  hard: {
    numbers: [4, 6, 8, 10],
    outcome: hardWay,
    pays: byNumber({ 4: divide(7, 1), 6: divide(9, 1) }),
    offOnComeOut: true,
    staysUp: true,
  },
  field: { ...oneThrow([2, 3, 4, 9, 10, 11, 12], 1), bonuses: { 2: 2, 12: 2 } },
  anySeven: oneThrow([7], 4),
  anyCraps: oneThrow([2, 3, 12], 7),
};

/** What `'odds'` is while it stands behind don't pass. */
export const LAID_ODDS: BetRule = { ...BET_RULES.odds, ...oddsLaid('dontPass') };

export const BET_NAMES = Object.keys(BET_RULES) as readonly BetName[];

/** The names of the three bets on the shooter's round, which `game.bets` holds. */
export const BETS: readonly Bet[] = ['pass', 'dontPass', 'odds'];

export function isLineBet(bet: BetName): bet is Bet {
  return bet === 'pass' || bet === 'dontPass' || bet === 'odds';
}

export function ruleOf(bet: BetName, bets: Bets): BetRule {
  return bet === 'odds' && bets.dontPass ? LAID_ODDS : BET_RULES[bet];
}

export function checkSpot(bet: unknown, number: unknown = null, code?: ErrorCode): Spot {
  const name = checkOneOf('bet', bet, BET_NAMES, code);
  const { numbers } = BET_RULES[name];
  if (!numbers.includes(number as number | null)) {
    const choices = numbers.map((choice) => choice ?? 'left out').join(', ');
    const expected = numbers.length > 1 ? `one of ${choices}` : choices;
    refuse(`The number for ${name}`, expected, number ?? undefined, code);
  }
  return { bet: name, number: number as number | null };
}
