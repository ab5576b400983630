import { create, solve } from '@lights/core';
import { addDays } from '@lights/core/daily';
import { describe, expect, test } from 'vitest';
import { levelOptions, LEVELS } from './campaign/levels';
import { dailyOf } from './daily/calendar';
import { readLink } from './link/readLink';
import { optionsOf, readSetup, routeOf } from './play/setup';

// Players hold results, saves and links that name these. A change here takes them away.
const boardOf = (options) => create(options).cells.join('');

describe('what has been released', () => {
  test('a week of daily puzzles', () => {
    const week = [0, 1, 2, 3, 4, 5, 6].map((day) => dailyOf(addDays('2027-01-01', day)));
    expect(
      week.map(({ id, variant, par, options }) => `${id} ${variant} ${par} ${boardOf(options)}`),
    ).toMatchInlineSnapshot(`
      [
        "daily/2027-01-01 tricolor 7 0201022011010022210102211",
        "daily/2027-01-02 knight 6 0110010110101001110001000",
        "daily/2027-01-03 classic 10 0011000001101101101000001",
        "daily/2027-01-04 classic 5 0110101101111100011111110",
        "daily/2027-01-05 mini 5 0001100101010000",
        "daily/2027-01-06 hex 6 0000000000010000111000111101001111000110100010100",
        "daily/2027-01-07 deluxe 7 000110011011100010100011011110110011",
      ]
    `);
  });

  test('the last level of each chapter', () => {
    const levels = LEVELS.filter(({ number }) => number % 4 === 0);
    expect(
      levels.map(
        (level) => `${level.number} ${level.variant} ${level.par} ${boardOf(levelOptions(level))}`,
      ),
    ).toMatchInlineSnapshot(`
      [
        "4 simple 4 110010101",
        "8 classic 6 0001100100011111111011110",
        "12 mini 6 1001011110110110",
        "16 deluxe 8 010100011011001111111100111110011111",
        "20 merlin 7 001001001",
        "24 hex 9 0011110010001000010100011101001110101110100001010",
        "28 tricolor 10 0012011202210211102000211",
        "32 knight 9 0001111101111001000110011",
        "36 litOnly 10 0010110111100111010111100",
        "40 cube 11 000100000000000111000000000111000000000100000000110011000011001100000100000100000000000000000000000001000000",
        "44 lines 12 3310322332031213021303010312002102311311301232101",
        "48 classic 15 1111110101100001100001011",
      ]
    `);
  });

  test('a route of the Play page, and the options that its save is kept under', () => {
    const setup = readSetup({ variant: 'classic', size: '6x7', par: '8' });
    expect(routeOf(setup)).toBe('/play/classic/6x7/8');
    expect(optionsOf(setup)).toEqual({ preset: 'classic', rows: 6, cols: 7, par: 8 });
    expect(routeOf(readSetup({}))).toBe('/play/simple/3x3');
  });

  test('links', () => {
    expect(readLink('toggle1_EMAAAOgSclCw')).toMatchObject({
      kind: 'toggle',
      cols: 3,
      goal: 'off',
      cells: [1, 1, 0, 1, 0, 0],
    });
    expect(readLink('mines1_EMICAECPJJo')).toMatchObject({
      kind: 'mines',
      cols: 3,
      layout: [0, 0, 0, 0, 0, 1],
    });
    expect(readLink('chain1_EMYALfAgaAbWr')).toMatchObject({
      kind: 'chain',
      cols: 3,
      cells: [1, 1, 2, 3, 3, 2],
    });
    expect(readLink('tiles1_KAwAAAAAAAACLCmoO-6xLMT0zYWwXFbVt7wPePou')).toMatchObject({
      kind: 'tiles',
      size: 5,
      queue: [4, 2, 6],
    });
    expect(readLink('craps1_AGaSGAAAAAAAAAAAABTUHfdYlmJ6ZsLYLitq2942jvgL')).toMatchObject({
      kind: 'craps',
      chips: 50,
    });
    expect(readLink('dice1_FQIJzFNQd91iWYnpmwtguK2rb3gXpbHe')).toMatchObject({
      kind: 'dice',
      sides: 20,
    });
  });
});

test.each(LEVELS)('level $number takes exactly $par presses', (level) => {
  const { moves, optimal } = solve(create(levelOptions(level)), { timeMs: 50_000 });
  expect([moves.length, optimal]).toEqual([level.par, true]);
});
