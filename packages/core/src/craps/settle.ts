import type { Fraction } from './fraction';
import { insertStake, NO_BETS, onLine } from './stakes';
import { BET_RULES, BETS, ruleOf, type BetRule } from './table';
import { decide } from './round';
import type { BetResult, Bets, Outcome, Stake, Table } from './types';

export interface Settlement {
  /** One for each bet that the throw touched. */
  readonly results: BetResult[];
  readonly bets: Bets;
  readonly sideBets: Stake[];
  /** What the line bets made, if they were decided. */
  readonly payout: number | null;
  /** The stakes and winnings that go to the player's hand. */
  readonly toHand: number;
}

export function isOff(rule: BetRule, point: number | null): boolean {
  return !point && rule.offOnComeOut === true;
}

/** What a throw does to a bet on `number`, while the shooter throws for `point`. */
export function outcomeOf(
  rule: BetRule,
  number: number | null,
  point: number | null,
  faces: readonly number[],
): Outcome | null {
  const outcome = rule.outcome(number, faces[0] + faces[1], faces[0] === faces[1]);
  if (!outcome || !isOff(rule, point)) return outcome;
  // Odds cannot stay where the bet before them has gone.
  return rule.behind ? 'returned' : null;
}

/** What each chip of a bet gains by its outcome. */
export function gainOf(
  rule: BetRule,
  number: number | null,
  total: number,
  outcome: Outcome,
): Fraction {
  if (outcome !== 'won') return { numerator: outcome === 'lost' ? -1 : 0, denominator: 1 };
  const bonus = rule.bonuses?.[total];
  return bonus ? { numerator: bonus, denominator: 1 } : rule.pays(number);
}

function resultOf(
  rule: BetRule,
  { bet, number, amount }: Stake,
  point: number | null,
  faces: readonly number[],
): BetResult | null {
  const decidedBy = rule.onLine ? point : number;
  const outcome = outcomeOf(rule, decidedBy, point, faces);
  if (!outcome) return null;
  const total = faces[0] + faces[1];
  const { numerator, denominator } = gainOf(rule, decidedBy, total, outcome);
  const gain = (amount * numerator) / denominator;
  return { bet, number, amount, outcome, gain, movedTo: outcome === 'moved' ? total : null };
}

export function settle(
  { point, bets, sideBets }: Table,
  faces: readonly number[],
  leaveUp = false,
): Settlement {
  const results: BetResult[] = [];
  let payout = null;
  let toHand = 0;
  if (onLine(bets) && decide(point, faces[0] + faces[1]) !== 'playing') {
    payout = 0;
    for (const bet of BETS) {
      const stake = { bet, number: null, amount: bets[bet] };
      const result = stake.amount && resultOf(ruleOf(bet, bets), stake, point, faces);
      if (!result) continue;
      results.push(result);
      payout += result.gain;
    }
    toHand = onLine(bets) + payout;
  }

  const lineResults = results.length;
  const standing: Stake[] = [];
  for (const stake of sideBets) {
    const result = resultOf(BET_RULES[stake.bet], stake, point, faces);
    if (result) results.push(result);
    else standing.push(stake);
  }
  for (let index = lineResults; index < results.length; index++) {
    const { bet, number, amount, outcome, gain, movedTo } = results[index];
    // The throw that moves a bet to a number has just decided any that stood there.
    if (movedTo) insertStake(standing, { bet, number: movedTo, amount });
    else if (leaveUp && outcome === 'won' && BET_RULES[bet].staysUp) {
      insertStake(standing, { bet, number, amount });
      toHand += gain;
    } else toHand += amount + gain;
  }
  return { results, bets: payout === null ? bets : NO_BETS, sideBets: standing, payout, toHand };
}
