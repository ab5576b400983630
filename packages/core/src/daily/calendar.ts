import { refuse } from '../base/check';

// A date is `YYYY-MM-DD`. Sums on dates are done in UTC, where every day is as long as the next.
const DAY_MS = 86_400_000;

const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/**
 * Tells whether a text is a day of the calendar, written `YYYY-MM-DD`. Use it on a date from a
 * link.
 */
export function isDate(text: unknown): text is string {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && dateAt(time) === text;
}

export function checkDate(date: unknown): string {
  return isDate(date) ? date : refuse('date', 'a day such as "2027-01-31"', date);
}

/**
 * Gives the date so many days later, or earlier for a negative count. Both dates are `YYYY-MM-DD`.
 */
export function addDays(date: string, days: number): string {
  const later = new Date(Date.parse(checkDate(date)) + days * DAY_MS);
  if (!Number.isInteger(days) || Number.isNaN(+later)) refuse('days', 'a whole number', days);
  return dateAt(+later);
}

const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(timeZone: string): Intl.DateTimeFormat {
  try {
    const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
    formats.set(timeZone, format);
    return format;
  } catch {
    refuse('timeZone', 'a name such as "Europe/Berlin"', timeZone);
  }
}

/**
 * Gives the date, as `YYYY-MM-DD`, in a time zone such as `Europe/Berlin`, by default the device's.
 * Pass `now`, in milliseconds since 1970, for another moment than the present.
 */
export function today(timeZone?: string, now: number = Date.now()): string {
  const moment = new Date(now);
  if (typeof now !== 'number' || Number.isNaN(+moment)) refuse('now', 'a time in ms', now);
  // A format would keep to the zone that the device had when it was made.
  if (timeZone === undefined) return dateAt(now - moment.getTimezoneOffset() * 60_000);
  const parts = formatFor(timeZone).formatToParts(moment);
  const [year, month, day] = ['year', 'month', 'day'].map((name) =>
    Number(parts.find(({ type }) => type === name)?.value),
  );
  return dateAt(Date.UTC(year, month - 1, day));
}

/**
 * Gives the moment at which `date` is over, in milliseconds since 1970. The time zone is by default
 * the device's.
 */
export function endOfDay(date: string, timeZone?: string): number {
  // A search, since a day may have 23 or 25 hours, or no midnight. No zone is a day from UTC.
  let before = Date.parse(checkDate(date));
  let after = before + 2 * DAY_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (today(timeZone, middle) > date) after = middle;
    else before = middle;
  }
  return after;
}
