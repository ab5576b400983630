import {
  create,
  createRandom,
  hint,
  play,
  repairs,
  solutions,
  status,
  type Puzzle,
  type ToggleOptions,
} from '@lights/core';
import { range } from '@lights/core/internal';
import { formatMs, median, printTable, time, typicalTime } from '../measure';
import { board, forgetRules, someHoles, timeFirstSolve, timeSolve } from './timing';

type Case = readonly [name: string, size: number, options?: ToggleOptions];

/** A turn moves its knob one on, and both neighbours one back. */
function ring(cols: number): ToggleOptions {
  const effects = range(cols).map((knob) => [
    knob,
    [(knob + 1) % cols, -1],
    [(knob + cols - 1) % cols, -1],
  ]);
  return { cols, states: 4, effects };
}

function dials(cols: number, buttonCount: number): ToggleOptions {
  const random = createRandom('dials');
  const buttons = range(buttonCount).map(() =>
    range(cols).map((dial) => [dial, random.below(5) - 2]),
  );
  return { cols, states: range(cols).map((dial) => 3 + (dial % 4)), buttons };
}

export function printLargeBoards(): void {
  const cases: Case[] = [
    ['300×300, 3 states', 300, { states: 3 }],
    ['300×300, 4 states', 300, { states: 4 }],
    ['1000×1000, 3 states', 1000, { states: 3 }],
    ['1000×1000, 4 states', 1000, { states: 4 }],
    ['1000×1000, wrapped', 1000, { wrap: true }],
    ['1000×1000, hex', 1000, { pattern: 'hex' }],
    ['1000×1000, knight', 1000, { pattern: 'knight' }],
    ['3×333,333', 3, { cols: 333_333 }],
    ['100,000×10', 10, { rows: 100_000 }],
    ['100×100, 10% holes', 100, { holes: someHoles(100, 10) }],
    ['300×300, 10% holes', 300, { holes: someHoles(300, 10) }],
    ['1000×1000, 1% holes', 1000, { holes: someHoles(1000, 1) }],
    ['50×50, lines, 12 states', 50, { pattern: 'lines', states: 12 }],
  ];
  printTable(
    'Toggle puzzle: any solution on other rules',
    ['Board', 'New rules', 'Rules already seen'],
    cases.map(([name, size, options]) => {
      const puzzle = board(size, options);
      const first = timeFirstSolve(puzzle, puzzle.cells.length > 100_000 ? 1 : 3);
      return [name, formatMs(first), formatMs(timeSolve(puzzle, { minimize: false }).ms)];
    }),
  );
}

export function printShortest(): void {
  const cases: Case[] = [
    ['tricolor', 5, { preset: 'tricolor' }],
    ['lines', 7, { preset: 'lines' }],
    ['litOnly', 5, { preset: 'litOnly' }],
    ['7×7, lit-only', 7, { litOnly: true }],
    ['17×17, 3 states', 17, { states: 3 }],
    ['19×19, 4 states', 19, { states: 4 }],
    ['20×20, wrapped', 20, { wrap: true }],
    ['39×39', 39],
    ['65×65', 65],
    ['79×79', 79],
    ['100×100, 10% holes', 100, { holes: someHoles(100, 10) }],
    ['100×100, 30% holes', 100, { holes: someHoles(100, 30) }],
    ['a ring of 8 knobs', 1, ring(8)],
    ['a ring of 800 knobs', 1, ring(800)],
    ['5 unlike dials, 9 buttons', 1, dials(5, 9)],
    ['50 unlike dials, 52 buttons', 1, dials(50, 52)],
  ];
  printTable(
    'Toggle puzzle: the shortest solution, 5 boards each, within 1 s',
    ['Board', 'Median', 'Proven', 'A hint after it'],
    cases.map(([name, size, options]) => {
      forgetRules();
      const puzzles = range(5).map((seed) => board(size, { ...options, seed }));
      const runs = puzzles.map((puzzle) => timeSolve(puzzle, { timeMs: 1000 }));
      return [
        name,
        formatMs(median(runs.map(({ ms }) => ms))),
        runs.filter(({ optimal }) => optimal).length,
        formatMs(median(puzzles.map((puzzle) => time(() => hint(puzzle))))),
      ];
    }),
  );
}

export function printDeals(): void {
  const cases: [string, ToggleOptions][] = [
    ['tricolor, par 24', { preset: 'tricolor', par: 24 }],
    ['litOnly, par 15', { preset: 'litOnly', par: 15 }],
    ['litOnly, par 17', { preset: 'litOnly', par: 17 }],
    ['lines, par 81', { preset: 'lines', par: 81 }],
    ['30×30, par 100', { rows: 30, cols: 30, goal: 'off', par: 100 }],
    ['30×30, par 300', { rows: 30, cols: 30, goal: 'off', par: 300 }],
    ['39×39, par 200', { rows: 39, cols: 39, goal: 'off', par: 200 }],
    ['39×39, par 550', { rows: 39, cols: 39, goal: 'off', par: 550 }],
    ['100×100, par 1,000', { rows: 100, cols: 100, par: 1000 }],
    ['classic, par 12, unique', { preset: 'classic', par: 12, unique: true }],
    ['39×39, unique', { rows: 39, cols: 39, unique: true }],
    ['5 unlike dials, 9 buttons, par 6', { ...dials(5, 9), par: 6 }],
    ['100×100, no par', { rows: 100, cols: 100 }],
    ['1000×1000, no par', { rows: 1000, cols: 1000 }],
  ];
  printTable(
    'Toggle puzzle: a deal',
    ['Board', 'Median of 5'],
    cases.map(([name, options]) => [
      name,
      formatMs(median(range(5).map((seed) => time(() => create({ ...options, seed }))))),
    ]),
  );
}

export function printLists(): void {
  printTable(
    'Toggle puzzle: lists of up to 100',
    ['Board', 'Shortest solutions', 'Repairs of one slip'],
    [5, 19, 39].map((size) => {
      const puzzle = board(size);
      const slipped = create({ ...puzzle, cells: puzzle.cells.with(0, 1 - puzzle.cells[0]) });
      return [
        `${size}×${size}`,
        formatMs(time(() => solutions(puzzle))),
        formatMs(time(() => repairs(slipped))),
      ];
    }),
  );
}

export function printPlay(): void {
  const typical = (work: () => unknown): string => formatMs(typicalTime(work, 101));
  const row = (name: string, puzzle: Puzzle): string[] => {
    const last = puzzle.cells.findLastIndex(Boolean);
    const nearlyWon = { ...puzzle, cells: puzzle.cells.map((_, cell) => +(cell === last)) };
    return [
      name,
      typical(() => puzzle.cells.slice()),
      typical(() => status(play(puzzle, last))),
      typical(() => status(nearlyWon)),
    ];
  };
  printTable(
    'Toggle puzzle: a move',
    ['Board', 'One copy of the cells', 'play and status', 'status at its slowest'],
    [100, 1000].flatMap((size) => [
      row(`${size}×${size}`, board(size)),
      row(`${size}×${size}, 10% holes`, board(size, { holes: someHoles(size, 10) })),
    ]),
  );
}
