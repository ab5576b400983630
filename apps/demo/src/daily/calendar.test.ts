import { create } from '@lights/core';
import { addDays, streakOf } from '@lights/core/daily';
import { expect, test } from 'vitest';
import { starsOf } from '../storage/results';
import { countsIn, dailyOf, resultText } from './calendar';

const won = (value, helped = false) => ({ measure: 'presses', value, helped });
const solved = (...dates) => Object.fromEntries(dates.map((date) => [`daily/${date}`, won(9)]));

test('a day that was made up later is a gap in the streak', () => {
  const results = solved('2027-01-01', '2027-01-02', '2027-01-03');
  results['daily/2027-01-02'].offDate = true;
  expect(streakOf(countsIn(results), '2027-01-03')).toBe(1);
});

test('every day of two years has a puzzle', () => {
  const boards = Array.from({ length: 730 }, (_, day) =>
    create(dailyOf(addDays('2027-01-01', day)).options).cells.join(''),
  );
  expect(new Set(boards).size).toBeGreaterThan(720);
});

test('stars go by par, and help leaves one', () => {
  const bests = [undefined, won(5), won(6), won(10), won(11), won(5, true)];
  expect(bests.map((best) => starsOf(best, 5))).toEqual([0, 3, 2, 2, 1, 1]);
});

test('the result to copy', () => {
  expect(resultText('2027-01-04', won(7), 2).split('\n')).toEqual([
    'Lights daily 2027-01-04: Classic',
    '★★☆ 7 presses (par 5)',
    'Streak: 2',
    `${location.origin}/#/daily/2027-01-04`,
  ]);
});
