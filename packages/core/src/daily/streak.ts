import { refuse } from '../base/check';
import { addDays, checkDate } from './calendar';

/**
 * Tells from your records whether a day, given as `YYYY-MM-DD`, counts for the streak. It must give
 * false for some earlier day, at which the streak ends.
 */
export type Counts = (date: string) => boolean;

/**
 * Counts the days in a row that count and end with `date`. That is the streak to tell with that
 * day's result, and it is 0 if the day does not count.
 */
export function streakThrough(counts: Counts, date: string): number {
  if (typeof counts !== 'function') refuse('counts', 'a function', counts);
  let length = 0;
  for (let day = checkDate(date); counts(day); day = addDays(day, -1)) length++;
  return length;
}

/** Gives the streak that a player has on `today`. Yesterday's streak stands until today is over. */
export function streakOf(counts: Counts, today: string): number {
  return streakThrough(counts, today) || streakThrough(counts, addDays(today, -1));
}
