import { expect, test } from 'vitest';
import { create, rules, solve } from '../index';
import * as mines from '../mines';
import { createSession } from '../session';
import {
  addDays,
  dailyBoard,
  endOfDay,
  isDate,
  streakOf,
  streakThrough,
  today,
  verifyDaily,
} from './index';

test('today is the date on the wall, at both ends of the day', () => {
  expect(today(undefined, +new Date(2027, 2, 28, 0, 1))).toBe('2027-03-28');
  expect(today(undefined, +new Date(2027, 2, 28, 23, 59))).toBe('2027-03-28');
  const zones = ['Pacific/Kiritimati', 'Europe/Berlin', 'Pacific/Pago_Pago'];
  expect(zones.map((zone) => today(zone, Date.parse('2027-01-04T10:30Z')))).toEqual([
    '2027-01-05',
    '2027-01-04',
    '2027-01-03',
  ]);
  expect(() => today('Berlin')).toThrow(/timeZone.*"Berlin"/);
});

test.each([
  ['2024-03-30', 'Europe/Berlin', '2024-03-31T00:00+01:00'],
  ['2024-03-31', 'Europe/Berlin', '2024-04-01T00:00+02:00'],
  ['2024-10-27', 'Europe/Berlin', '2024-10-28T00:00+01:00'],
  // The clocks went from 23:59 to 01:00.
  ['2024-03-09', 'America/Havana', '2024-03-10T01:00-04:00'],
  ['2024-01-01', 'Pacific/Kiritimati', '2024-01-02T00:00+14:00'],
  ['2024-01-01', 'Asia/Kathmandu', '2024-01-02T00:00+05:45'],
])('%s ends in %s at %s', (date, zone, end) => {
  expect(endOfDay(date, zone)).toBe(Date.parse(end));
});

test('only real dates are dates', () => {
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', 'x'].filter(isDate)).toEqual([
    '2028-02-29',
  ]);
});

test('a streak runs over a new year, stands until the day is over, and ends at a gap', () => {
  const counts = (date) => ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'].includes(date);
  const days = [0, 1, 2, 3].map((day) => addDays('2026-12-31', day));
  expect(days.map((day) => streakOf(counts, day))).toEqual([2, 3, 3, 0]);
  expect(days.map((day) => streakThrough(counts, day))).toEqual([2, 3, 0, 0]);
});

test('the seed is the name and the date', () => {
  const seedOf = (more) => dailyBoard(rules, { date: '2027-01-04', ...more }).options.seed;
  expect([{}, { name: 'paper' }, { options: { seed: 0 } }].map(seedOf)).toEqual([
    'daily/2027-01-04',
    'paper/2027-01-04',
    '0/daily/2027-01-04',
  ]);
});

test('moves win on their own day alone, and junk is no error', () => {
  const day = { date: '2027-01-04', options: { preset: 'classic', par: 5 } };
  const { moves } = solve(create(dailyBoard(rules, day).options));
  expect(verifyDaily(rules, day, moves)).toMatchObject({ status: 'won', moveCount: 5 });
  expect(verifyDaily(rules, { ...day, date: '2027-01-05' }, moves).status).toBe('playing');
  for (const junk of [undefined, 'x', [99], [{}]]) {
    expect(verifyDaily(rules, day, junk).valid).toBe(false);
  }
});

test('Minesweeper starts with its mines laid and its middle open', () => {
  const day = { date: '2027-01-04', options: { level: 'beginner' } };
  const { start } = dailyBoard(mines.rules, day);
  expect(start.cells[40]).toBe(0);
  const moves = [{ type: 'reveal', cell: start.layout.indexOf(1) }];
  expect(verifyDaily(mines.rules, day, moves).status).toBe('lost');
  expect(dailyBoard(mines.rules, { ...day, options: { layout: [55] } }).start.safeLeft).toBe(99);
});

test('a restart keeps Minesweeper’s opening, and is help only once more has been seen', () => {
  const board = dailyBoard(mines.rules, { date: '2027-01-04', options: { level: 'beginner' } });
  const { cells, layout } = board.start;
  const session = createSession(mines.rules, board);
  const safe = cells.findIndex((cell, at) => cell === mines.HIDDEN && !layout[at]);
  for (const [type, cell, helped] of [
    ['flag', safe, false],
    ['reveal', safe, true],
    ['reveal', layout.indexOf(1), true],
  ]) {
    session.play({ type, cell });
    expect(session.getSnapshot().moveCount).toBe(1);
    session.restart();
    expect(session.getSnapshot()).toMatchObject({ game: { cells }, status: 'playing', helped });
  }
});

test('an option that stands beside `options` is refused, since it would name another board', () => {
  const day = { date: '2027-01-04', name: 'paper' };
  expect(() => verifyDaily(rules, { ...day, par: 8 }, [])).toThrow(/no option "par"/);
  expect(dailyBoard(rules, { ...day, timeZone: 'UTC', url: '/' })).toEqual(dailyBoard(rules, day));
});
