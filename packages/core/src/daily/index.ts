export * from '../shared';
export { dailyBoard, verifyDaily, type DailyBoard, type Day } from './board';
export { addDays, endOfDay, isDate, today } from './calendar';
export { streakOf, streakThrough, type Counts } from './streak';
