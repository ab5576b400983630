import type { Bet, Fraction, TotalCount } from '@lights/core/craps';
import { diceBoardLabels, thrown } from '../dice/labels';
import { frameLabels } from '../frame/labels';

const percent = ({ numerator, denominator }: Fraction, digits: number): string =>
  `${((100 * numerator) / denominator).toFixed(digits)}%`;
const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const crapsBoardLabels = {
  ...diceBoardLabels,
  bet: (bet: Bet): string => ({ pass: 'Pass', dontPass: 'Don’t pass', odds: 'Odds' })[bet],
  edge: (edge: Fraction): string => `House edge ${percent(edge, 2)}`,
  raise: (bet: string): string => `Raise ${bet}`,
  lower: (bet: string): string => `Lower ${bet}`,
};

export const crapsLabels = {
  ...frameLabels,
  ...crapsBoardLabels,
  thrown,
  point: 'Point',
  chips: 'Chips',
  chance: (chance: Fraction, nextRound: boolean): string =>
    `${nextRound ? 'Next round' : 'Chance to win'}: ${chance.numerator}/${chance.denominator} (${percent(chance, 1)})`,
  comeOut: 'Throw for the come-out: 7 or 11 wins.',
  again: (point: number): string => `Throw again for your point: ${point}.`,
  won: (total: number): string => `You win with ${total}!`,
  lost: (total: number): string => `You lose with ${total}.`,
  /** In place of `won` and `lost` after a bet, which may have been against the shooter. */
  settled: (total: number, shooterWon: boolean, payout: number): string =>
    `The shooter ${shooterWon ? 'wins' : 'loses'} with ${total}. ` +
    (payout
      ? `You ${payout > 0 ? 'win' : 'lose'} ${count(Math.abs(payout), 'chip')}.`
      : 'Your bet is returned.'),
  /** Tells a screen reader of a changed bet. */
  staked: (bet: string, amount: number): string => `${bet}: ${count(amount, 'chip')}.`,
  chart: (rolls: number): string => `${count(rolls, 'throw')}: totals (bars) and expected (lines)`,
  /** Tells a screen reader of one bar. */
  bar: ({ total, thrown: times, expected }: TotalCount): string =>
    `${total}: ${times} thrown, ${expected.toFixed(1)} expected.`,
};

export type CrapsBoardLabels = Readonly<typeof crapsBoardLabels>;
export type CrapsLabels = Readonly<typeof crapsLabels>;
