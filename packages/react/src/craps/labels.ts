import type { BetName, Fraction, TotalCount } from '@lights/core/craps';
import { diceLabels } from '../dice/labels';
import { decimal, type Choice, type Decimal } from '../labels/message';
import { phrase } from '../labels/phrase';

const percent = ({ numerator, denominator }: Fraction, digits: number): Decimal =>
  decimal((100 * numerator) / denominator, digits);

const withChips = (by: string, before: string): Choice => ({
  by,
  one: `${before} {${by}} chip.`,
  other: `${before} {${by}} chips.`,
});

const settlements = (shooter: string): Choice => ({
  by: 'outcome',
  won: withChips('chips', `${shooter} You win`),
  lost: withChips('chips', `${shooter} You lose`),
  other: `${shooter} Your bet is returned.`,
});

export const crapsLabels = {
  board: diceLabels.board,
  roll: diceLabels.roll,
  thrown: diceLabels.thrown,
  bet: phrase((bet: BetName) => ({ bet }), {
    by: 'bet',
    pass: 'Pass',
    dontPass: 'Don’t pass',
    other: 'Odds',
  }),
  edge: phrase((edge: Fraction) => ({ percent: percent(edge, 2) }), 'House edge {percent}%'),
  raise: phrase((bet: string) => ({ bet }), 'Raise {bet}'),
  lower: phrase((bet: string) => ({ bet }), 'Lower {bet}'),
  point: 'Point',
  chips: 'Chips',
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
  comeOut: 'Throw for the come-out: 7 or 11 wins.',
  again: phrase((point: number) => ({ point }), 'Throw again for your point: {point}.'),
  won: phrase((total: number) => ({ total }), 'You win with {total}!'),
  lost: phrase((total: number) => ({ total }), 'You lose with {total}.'),
  /** In place of `won` and `lost` after a bet, which may have been against the shooter. */
  settled: phrase(
    (total: number, shooterWon: boolean, payout: number) => ({
      total,
      shooterWon,
      outcome: payout > 0 ? 'won' : payout < 0 ? 'lost' : 'returned',
      chips: Math.abs(payout),
    }),
    {
      by: 'shooterWon',
      true: settlements('The shooter wins with {total}.'),
      other: settlements('The shooter loses with {total}.'),
    },
  ),
  /** Tells a screen reader of a changed bet. */
  staked: phrase((bet: string, amount: number) => ({ bet, amount }), withChips('amount', '{bet}:')),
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
