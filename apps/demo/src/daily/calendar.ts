import { rules, type ToggleOptions } from '@lights/core';
import { dailyBoard, type Counts } from '@lights/core/daily';
import { addressOf } from '../link/links';
import { presetOf, VARIANTS, type VariantName } from '../play/variants';
import { formatBest, starsOf, type Best, type Results } from '../storage/results';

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

export function formatDate(date: string, format: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...format, timeZone: 'UTC' });
}

export interface Daily {
  readonly id: string;
  readonly variant: VariantName;
  readonly par: number;
  readonly options: ToggleOptions;
}

const planOf = (date: string): (typeof WEEK)[number] => WEEK[new Date(date).getUTCDay()];

/** A day's options, to which the library adds its seed. */
export function rulesOn(date: string): ToggleOptions {
  const [variant, par] = planOf(date);
  return { preset: presetOf(variant), par };
}

export function dailyOf(date: string): Daily {
  const [variant, par] = planOf(date);
  const { options } = dailyBoard(rules, { date, options: rulesOn(date) });
  return { id: `daily/${date}`, variant, par, options };
}

/** Whether a day adds to the streak. */
export const countsIn =
  (results: Results): Counts =>
  (date) =>
    !!results[`daily/${date}`] && !results[`daily/${date}`]?.offDate;

export const solvedDays = (results: Results): number =>
  Object.keys(results).filter((id) => id.startsWith('daily/')).length;

/** A result to paste to friends, with the streak that ended on its day. It gives nothing of the solution away. */
export function resultText(date: string, best: Best, streak: number): string {
  const { id, variant, par } = dailyOf(date);
  return [
    `Lights daily ${date}: ${VARIANTS[variant].name}`,
    `${'★'.repeat(starsOf(best, par)).padEnd(3, '☆')} ${formatBest(best)} (par ${par})`,
    ...(streak ? [`Streak: ${streak}`] : []),
    addressOf(`/${id}`),
  ].join('\n');
}
