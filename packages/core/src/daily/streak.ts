import { refuse } from '../base/check';
import { addDays, checkDate } from './calendar';

/** Whether a day's puzzle was finished before that day was over. */
export type Counts = (date: string) => boolean;

/** The days in a row that count, the last of which is `date`: the streak to tell with its result. */
export function streakThrough(counts: Counts, date: string): number {
  if (typeof counts !== 'function') refuse('counts', 'a function', counts);
  let length = 0;
  for (let day = checkDate(date); counts(day); day = addDays(day, -1)) length++;
  return length;
}

/** The streak that a player has on `today`. Yesterday's stands until today is over. */
export function streakOf(counts: Counts, today: string): number {
  return streakThrough(counts, today) || streakThrough(counts, addDays(today, -1));
}
