import type { Bet, BetName, BetResult, Fraction, Spot, TotalCount } from '@lights/core/craps';
import { diceLabels } from '../dice/labels';
import { decimal, type Choice, type Decimal } from '../labels/message';
import { phrase, type Words } from '../labels/phrase';

export const percent = ({ numerator, denominator }: Fraction, digits: number): Decimal =>
  decimal((100 * numerator) / denominator, digits);

export const withChips = (by: string, before: string): Choice => ({
  by,
  one: `${before} {${by}} chip.`,
  other: `${before} {${by}} chips.`,
});

export function outcomeOf(gain: number): 'won' | 'lost' | 'returned' {
  if (gain === 0) return 'returned';
  return gain > 0 ? 'won' : 'lost';
}

const settlements = (shooter: string): Choice => ({
  by: 'outcome',
  won: withChips('chips', `${shooter} You win`),
  lost: withChips('chips', `${shooter} You lose`),
  other: `${shooter} Your bet is returned.`,
});

export const crapsLabels = {
  /** Names the dice for screen readers. */
  board: diceLabels.board,
  /** The button that throws the dice. */
  roll: diceLabels.roll,
  /** Says what the dice show. */
  thrown: diceLabels.thrown,
  /** Names pass, don't pass or their odds. */
  bet: phrase((bet: Bet) => ({ bet }), {
    by: 'bet',
    pass: 'Pass',
    dontPass: 'Don’t pass',
    other: 'Odds',
  }),
  /** Names any other bet. `number` is `null` for a bet on no number. */
  sideBet: phrase((bet: BetName, number: number | null) => ({ bet, number: number ?? 0 }), {
    by: 'bet',
    come: { by: 'number', 0: 'Come', other: 'Come on {number}' },
    dontCome: { by: 'number', 0: 'Don’t come', other: 'Don’t come on {number}' },
    comeOdds: 'Come odds on {number}',
    dontComeOdds: 'Don’t come odds on {number}',
    place: 'Place {number}',
    hard: 'Hard {number}',
    field: 'Field',
    anySeven: 'Any seven',
    other: 'Any craps',
  }),
  /** Names the figure for the shooter's point. */
  point: 'Point',
  /** Names the figure for the chips in hand. */
  chips: 'Chips',
  /** Names the figure for the chips at stake. */
  onTable: 'Bets',
  /** Gives the chance to win this round or, after its end, the next one. */
  chance: phrase(
    (chance: Fraction, nextRound: boolean) => ({
      ...chance,
      percent: percent(chance, 1),
      nextRound,
    }),
    {
      by: 'nextRound',
      true: 'Next round: {numerator}/{denominator} ({percent}%)',
      other: 'Chance to win: {numerator}/{denominator} ({percent}%)',
    },
  ),
  /** Asks for the first throw of a round. */
  comeOut: 'Throw for the come-out: 7 or 11 wins.',
  /** Asks for another throw while there is a point. */
  again: phrase((point: number) => ({ point }), 'Throw again for your point: {point}.'),
  /** Tells of a round that was won, in a game without betting. */
  won: phrase((total: number) => ({ total }), 'You win with {total}!'),
  /** Tells of a round that was lost, in a game without betting. */
  lost: phrase((total: number) => ({ total }), 'You lose with {total}.'),
  /** Stands in place of `won` and `lost` after a bet, which may have been against the shooter. */
  settled: phrase(
    (total: number, shooterWon: boolean, payout: number) => ({
      total,
      shooterWon,
      outcome: outcomeOf(payout),
      chips: Math.abs(payout),
    }),
    {
      by: 'shooterWon',
      true: settlements('The shooter wins with {total}.'),
      other: settlements('The shooter loses with {total}.'),
    },
  ),
  /** Stands in place of `comeOut` for a player on don't pass. */
  comeOutAgainst: 'Throw for the come-out: 2 or 3 wins, and 7 or 11 loses.',
  /** Stands in place of `comeOut` while neither pass nor don't pass is bet. */
  comeOutOpen: 'Throw for the come-out once your bets are down.',
  /** Stands in place of `again` for a player on don't pass. */
  againAgainst: phrase((point: number) => ({ point }), 'Throw again: you need a 7 before {point}.'),
  /** Stands in place of `again` while neither pass nor don't pass is bet. */
  pointIs: phrase((point: number) => ({ point }), 'The point is {point}.'),
  /**
   * Tells how the round ended, in place of `settled`, where other bets were decided too, or none.
   */
  shooter: phrase((total: number, shooterWon: boolean) => ({ total, shooterWon }), {
    by: 'shooterWon',
    true: 'The shooter wins with {total}.',
    other: 'The shooter loses with {total}.',
  }),
  /** Says what a throw won or lost in all. */
  net: phrase((net: number) => ({ outcome: outcomeOf(net), chips: Math.abs(net) }), {
    by: 'outcome',
    won: withChips('chips', 'You win'),
    lost: withChips('chips', 'You lose'),
    other: 'You break even.',
  }),
  /** Says what a throw did to one bet. */
  result: phrase(
    (bet: string, { outcome, gain, movedTo }: BetResult) => ({
      bet,
      outcome,
      chips: Math.abs(gain),
      number: movedTo ?? 0,
    }),
    {
      by: 'outcome',
      won: withChips('chips', '{bet} wins'),
      lost: withChips('chips', '{bet} loses'),
      moved: '{bet} moves to {number}.',
      other: '{bet} is returned.',
    },
  ),
  /** Tells a player that no chip is left, in hand or on the table. */
  outOfChips: 'You are out of chips.',
  /** Tells a screen reader of a changed bet. */
  staked: phrase((bet: string, amount: number) => ({ bet, amount }), withChips('amount', '{bet}:')),
  /** Names the chart of the totals thrown. */
  chart: phrase((rolls: number) => ({ rolls }), {
    by: 'rolls',
    one: '{rolls} throw: totals (bars) and expected (lines)',
    other: '{rolls} throws: totals (bars) and expected (lines)',
  }),
  /** Tells a screen reader of one bar. */
  bar: phrase(
    ({ total, thrown, expected }: TotalCount) => ({
      total,
      thrown,
      expected: decimal(expected, 1),
    }),
    '{total}: {thrown} thrown, {expected} expected.',
  ),
};

export type CrapsLabelSet = typeof crapsLabels;

export type CrapsWords = Words<CrapsLabelSet>;

export function nameOf({ bet, number }: Spot, labels: CrapsWords): string {
  const isOnRound = bet === 'pass' || bet === 'dontPass' || bet === 'odds';
  return isOnRound ? labels.bet(bet) : labels.sideBet(bet, number);
}
