/**
 * The calendar, the streak and the board of a day. Begin with {@link dailyBoard}, and on a server
 * with {@link verifyDaily}.
 * @module
 */
export * from '../shared';
export { dailyBoard, verifyDaily, type DailyBoard, type Day } from './board';
export { addDays, endOfDay, isDate, today } from './calendar';
export { streakOf, streakThrough, type Counts } from './streak';
