import { create, createRandom, solve, type ToggleOptions } from '@lights/core';
import { range } from '@lights/core/internal';
import { execFileSync } from 'node:child_process';
import { cpuMs, formatMs, mean, median, outsideData, printTable, verdict } from '../measure';
import { searchLock, searchSwaps, type Lock } from '../mechanisms/plainSearch';

const { below } = createRandom('mechanisms');

function timed<T>(work: () => T): { result: T; ms: number } {
  const start = cpuMs();
  const result = work();
  return { result, ms: cpuMs() - start };
}

function shortest(options: ToggleOptions): number[] {
  const solution = solve(create(options), { timeMs: 60_000 });
  if (solution.solvable && solution.optimal) return solution.moves;
  throw new Error(`No proof for ${JSON.stringify(options)}`);
}

function checkLengths(ours: number[][], theirs: number[][]): void {
  if (ours.some((moves, at) => moves.length !== theirs[at].length))
    throw new Error('Lengths differ');
}

const runsIn = (moves: number[]): number =>
  moves.filter((move, at) => move !== moves[at - 1]).length;

function locksRow(locks: Lock[]): string[] {
  const open = ({ start, presses }: Lock): number[] =>
    shortest({
      states: 7,
      ends: 'stop',
      reversible: true,
      effects: presses,
      cells: start,
      goal: start.map(() => 3),
    });
  const rounds = range(11).map(() => [
    timed(() => locks.map(open)),
    timed(() => locks.map(searchLock)),
  ]);
  const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side].ms)));
  const [solutions, plain] = rounds[0].map(({ result }) => result);
  checkLengths(solutions, plain);
  const [runs, plainRuns] = [solutions, plain].map((all) => mean(all.map(runsIn)));
  return [
    `${locks.length} locks, create and solve`,
    `${formatMs(ours)}, ${runs.toFixed(1)} runs a lock; first round ${formatMs(rounds[0][0].ms)}`,
    `${formatMs(theirs)}, ${plainRuns.toFixed(1)} runs`,
    '5×, under 9 runs',
    `${(theirs / ours).toFixed(1)}×, ${verdict(theirs >= 5 * ours && runs < 9)}`,
  ];
}

/** Three rows of five pieces in four colours, in which each 2×2 block turns. */
const BLOCKS = [0, 1, 2, 3, 5, 6, 7, 8].map((cell) => [cell, cell + 1, cell + 6, cell + 5]);
const SORTED = [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3];
/** 15! / (5! 4! 3! 3!) */
const SWAP_BOARDS = 12_612_600;
const SWAP_STARTS = range(3).map(() => {
  const left = SORTED.slice();
  return SORTED.map(() => left.splice(below(left.length), 1)[0]);
});

const sort = (cells: number[]): number[] =>
  shortest({
    states: 4,
    buttons: BLOCKS.map((cycle) => ({ cycles: [cycle] })),
    cells,
    goal: SORTED,
  });

function swapsRow(): string[] {
  // First, since on Linux a child's peak starts from its parent's size.
  const megabytes = peakMegabytes('swaps');
  const ours = timed(() => SWAP_STARTS.map(sort));
  const theirs = timed(() =>
    SWAP_STARTS.map((cells) => searchSwaps(cells, SORTED, BLOCKS, SWAP_BOARDS)),
  );
  checkLengths(ours.result, theirs.result);
  return [
    'Swaps, 12.6 million boards, mean of three',
    `${formatMs(ours.ms / 3)}, ${megabytes} MB`,
    formatMs(theirs.ms / 3),
    '10×, 300 MB',
    `${(theirs.ms / ours.ms).toFixed(0)}×, ${verdict(theirs.ms >= 10 * ours.ms && megabytes <= 300)}`,
  ];
}

function drawCounters(): ToggleOptions {
  for (;;) {
    const buttons = range(13).map(() => range(10).filter(() => below(2)));
    const counts = buttons.map(() => below(60));
    const goal = range(10).map((cell) =>
      buttons.reduce((sum, button, at) => sum + (button.includes(cell) ? counts[at] : 0), 0),
    );
    const highest = Math.max(...goal);
    if (highest > 200 && highest <= 300)
      return { states: 301, ends: 'stop', buttons, goal, cells: goal.map(() => 0) };
  }
}

function countersRow(): string[] {
  const times = range(200)
    .map(drawCounters)
    .map((options) => timed(() => shortest(options)).ms);
  const slowest = Math.max(...times);
  const figures = `slowest ${formatMs(slowest)}, median ${formatMs(median(times))}`;
  return [
    'Ten counters, 13 buttons, totals to 300; 200 puzzles',
    figures,
    '',
    '1 s',
    verdict(slowest <= 1000),
  ];
}

/** Thirty different pieces are far too many, so this search fills all the room that it has. */
function overflow(): void {
  const goal = range(30).map((cell) => cell % 15);
  const buttons = [{ cycles: [range(30)] }, { cycles: [[0, 1]] }, { cycles: [[0, 7, 19]] }];
  const cells = goal.map((_, cell) => goal[(cell * 7) % 30]);
  if (solve(create({ states: 16, buttons, cells, goal }), { timeMs: Infinity }).solvable !== null) {
    throw new Error('The search did not overflow');
  }
}

function overflowRow(): string[] {
  const megabytes = peakMegabytes('overflow');
  return [
    'A search that runs out of room',
    `${megabytes} MB`,
    '',
    '300 MB',
    verdict(megabytes <= 300),
  ];
}

/** Of a whole process that does nothing else. */
function peakMegabytes(job: string): number {
  return Math.round(Number(execFileSync(process.execPath, [process.argv[1], job])) / 1024);
}

const [, , job] = process.argv;
if (job) {
  if (job === 'swaps') SWAP_STARTS.forEach(sort);
  else overflow();
  console.log(`${process.resourceUsage().maxRSS}`);
} else {
  const locks = outsideData<{ locks: Lock[] }>('locks.json')?.locks;
  const room = overflowRow();
  printTable(
    'Mechanisms',
    ['Work', 'Lights', 'Breadth first', 'Target', 'Verdict'],
    [...(locks ? [locksRow(locks)] : []), swapsRow(), countersRow(), room],
  );
}
