import { create, createRandom, solve, status, type Puzzle } from '@lights/core';
import { range } from '@lights/core/internal';
import { spawnSync } from 'node:child_process';
import { formatMs, median, printTable, time, typicalTime, verdict } from '../measure';
import { timeM4ri } from './m4ri';
import { textbookChase } from './textbook';
import { board, forgetRules, pressAll, timeFirstSolve, timeSolve } from './timing';

export const MEMORY_RUN = 'memory';

/** Run in a process of its own, so that the peak is that of one deal and one solve. */
export function printPeakMemory(): void {
  solve(board(1000), { minimize: false });
  console.log(process.resourceUsage().maxRSS / 1024);
}

/** Random boards for both goals, and regular ones, on which many solutions tie. */
function positions(size: number): Puzzle[] {
  const random = createRandom(size);
  const empty = board(size, { goal: 'same', cells: Array(size * size).fill(0) });
  const pressed = (isPressed: (cell: number) => unknown): Puzzle =>
    pressAll(empty, range(size * size).filter(isPressed));
  return [
    board(size),
    board(size, { goal: size > 2 ? 'same' : 'on', seed: 2 }),
    board(size, { cells: Array(size * size).fill(1) }),
    pressed(() => true),
    pressed((cell) => Math.floor(cell / size) % 2),
    pressed(() => random.below(4) === 0),
  ];
}

function slowestProof(size: number): number {
  const times = positions(size).map((puzzle) => {
    forgetRules();
    const { ms, optimal } = timeSolve(puzzle);
    return optimal ? ms : Infinity;
  });
  return Math.max(...times);
}

function timeTextbook(puzzle: Puzzle, runs: number): number {
  if (status(pressAll(puzzle, textbookChase(puzzle) ?? [])) !== 'won') {
    throw new Error(`The textbook chase is wrong at ${puzzle.rows}×${puzzle.cols}`);
  }
  return typicalTime(() => textbookChase(puzzle), runs);
}

/** The two square boards up to 100×100 whose proofs take more than a second. */
export function printHardestProofs(): void {
  const rows = [79, 95].flatMap((size) =>
    Object.entries({
      'all lit': board(size, { cells: Array(size * size).fill(1) }),
      random: board(size, { seed: 5 }),
    }).map(([name, puzzle]) => {
      const { ms, moves, optimal } = timeSolve(puzzle, { timeMs: 120_000 });
      return [
        `${size}×${size}, ${name}`,
        moves.length,
        optimal ? formatMs(ms) : 'no proof',
        verdict(optimal && ms <= 60_000),
      ];
    }),
  );
  printTable(
    'Toggle puzzle: the hardest proofs',
    ['Board', 'Presses', 'Time', 'Within a minute'],
    rows,
  );
}

export function printTargets(): void {
  const peer = timeM4ri([5, 19, 30, 100]);
  const proofs = range(78).map((at) => slowestProof(at + 1));
  const slowest = Math.max(...proofs);
  const fourStates = range(10).map((seed) => {
    forgetRules();
    const { ms, optimal } = timeSolve(
      board(19, { states: 4, seed, goal: seed % 2 ? 'same' : 'off' }),
    );
    return optimal ? ms : Infinity;
  });
  const at30 = median(range(5).map(() => slowestProof(30)));
  const first = new Map(
    [100, 30, 19, 5].map((size) => [size, timeFirstSolve(board(size), size < 100 ? 201 : 51)]),
  );
  const at1000 = timeFirstSolve(board(1000), 5);
  const textbook100 = timeTextbook(board(100), 51);
  const textbook1000 = timeTextbook(board(1000), 5);
  const knight = timeFirstSolve(board(300, { pattern: 'knight' }), 5);
  const memory = Number(spawnSync(process.execPath, [process.argv[1], MEMORY_RUN]).stdout) || NaN;
  const classics = range(10_000).map((seed) => create({ preset: 'classic', seed }));
  const classic = median(
    range(5).map(() => time(() => classics.forEach((puzzle) => solve(puzzle))) / classics.length),
  );
  const deals = range(15 * 40).map((seed) =>
    time(() => create({ preset: 'classic', par: 1 + (seed % 15), seed })),
  );

  const m4ri = peer?.get(100);
  const row = (work: string, ms: number, limit: number | undefined, note = ''): string[] => [
    work,
    formatMs(ms),
    limit ? formatMs(limit) + note : 'needs M4RI',
    limit ? verdict(ms <= limit) : '',
  ];
  printTable(
    'Toggle puzzle: targets',
    ['Work', 'Time', 'Target', ''],
    [
      row(
        `proven shortest, slowest of 6 positions on each square board to 78×78 (side ${proofs.indexOf(slowest) + 1})`,
        slowest,
        1000,
      ),
      row('the same at 30×30', at30, 10),
      row('the same at 19×19 with four states, slowest of 10', Math.max(...fourStates), 1000),
      row(
        'any solution, new rules, 100×100',
        first.get(100) as number,
        textbook100 / 2,
        ` (half of the textbook chase's ${formatMs(textbook100)})`,
      ),
      row(
        'the same at 1000×1000',
        at1000,
        textbook1000 / 2,
        ` (half of its ${formatMs(textbook1000)})`,
      ),
      [
        'its peak memory, with the deal',
        `${Math.round(memory)} MB`,
        '200 MB',
        verdict(memory < 200),
      ],
      row('the same for knight at 300×300', knight, m4ri, ' (M4RI at 100×100)'),
      row('shortest on classic, rules already seen', classic, 0.015),
      row('a deal of any par on classic, slowest of 600', Math.max(...deals), 20),
    ],
  );
  if (!peer) return;
  printTable(
    'Toggle puzzle: any solution on new rules, beside M4RI',
    ['Board', 'Lights', 'M4RI (C, matrix already built)'],
    [...peer].map(([size, ms]) => [
      `${size}×${size}`,
      formatMs(first.get(size) as number),
      formatMs(ms),
    ]),
  );
}
