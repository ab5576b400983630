import type { ToggleOptions } from '@lights/core';
import { addressOf } from '../link/links';
import { presetOf, VARIANTS, type VariantName } from '../play/variants';
import { formatBest, starsOf, type Best, type Results } from '../storage/results';

// A date is `YYYY-MM-DD`. Sums on dates are done in UTC, where every day is as long as the next.
const DAY_MS = 86_400_000;

// From Sunday. Stored results depend on this table: do not change it.
const WEEK: readonly (readonly [VariantName, number])[] = [
  ['classic', 10],
  ['classic', 5],
  ['mini', 5],
  ['hex', 6],
  ['deluxe', 7],
  ['tricolor', 7],
  ['knight', 6],
];

const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The date on the player's own calendar. */
export function today(now = new Date()): string {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const addDays = (date: string, days: number): string =>
  dateAt(Date.parse(date) + days * DAY_MS);

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function formatDate(date: string, format: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...format, timeZone: 'UTC' });
}

export interface Daily {
  readonly id: string;
  readonly variant: VariantName;
  readonly par: number;
  readonly options: ToggleOptions;
}

export function dailyOf(date: string): Daily {
  const [variant, par] = WEEK[new Date(date).getUTCDay()];
  const id = `daily/${date}`;
  return { id, variant, par, options: { preset: presetOf(variant), par, seed: id } };
}

export const countsForStreak = (best: Best | undefined): boolean => !!best && !best.offDate;

/** Days in a row that were solved on their date, up to `date`. A streak stands until that day is over. */
export function streakOf(results: Results, date: string): number {
  const solved = (daysAgo: number): boolean =>
    countsForStreak(results[dailyOf(addDays(date, -daysAgo)).id]);
  const first = solved(0) ? 0 : 1;
  let length = 0;
  while (solved(first + length)) length++;
  return length;
}

export const solvedDays = (results: Results): number =>
  Object.keys(results).filter((id) => id.startsWith('daily/')).length;

/** A result to paste to friends. It gives nothing of the solution away. */
export function resultText(date: string, best: Best, streak: number): string {
  const { id, variant, par } = dailyOf(date);
  return [
    `Lights daily ${date}: ${VARIANTS[variant].name}`,
    `${'★'.repeat(starsOf(best, par)).padEnd(3, '☆')} ${formatBest(best)} (par ${par})`,
    `Streak: ${streak}`,
    addressOf(`/${id}`),
  ].join('\n');
}
