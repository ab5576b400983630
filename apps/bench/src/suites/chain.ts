// Big Chain: the solver's scores, every line replayed through the engine, and the engine's speed.
import {
  chainAt,
  create,
  decode,
  encode,
  fromXml,
  play,
  solve,
  status,
  toXml,
  type ChainGame,
  type ChainSolution,
} from '@lights/core/chain';
import { range } from '@lights/core/internal';
import { cpuMs, formatMs, outsideData, printTable, typicalTime, verdict } from '../measure';

const STANDARD = { rows: 15, cols: 15, colorCount: 5, scoring: 'standard' } as const;

/** Totals on the standard positions. */
const GOALS = [
  { timeMs: 1000, target: 78_000 },
  { timeMs: 10_000, target: 82_000 },
];

/** What others reached there. Ours is no record. */
const OTHERS = [
  ['A C++ NRPA solver: one untuned run of one program, 1 s each', 53_423],
  ['The same, 10 s each', 64_445],
  [
    "Cazenave's Nested Monte-Carlo Search at level 3: a published total, with no such limit",
    77_934,
  ],
];

function replay(game: ChainGame, { moves, score }: ChainSolution): ChainGame {
  const end = moves.reduce(play, game);
  if (end.score !== score || status(end) === 'playing') throw new Error('A line does not replay');
  return end;
}

function solveAll(games: readonly ChainGame[], timeMs: number): [total: number, cleared: number] {
  const ends = games.map((game) => replay(game, solve(game, { timeMs, now: cpuMs })));
  const total = ends.reduce((sum, end) => sum + end.score, 0);
  return [total, ends.filter((end) => status(end) === 'won').length];
}

function scores(): void {
  const published = outsideData<{ positions: string[][] }>('chain-standard.json');
  const standard = published?.positions.map((rows) =>
    create({ ...STANDARD, cells: [...rows.join('')].map((digit) => Number(digit) + 1) }),
  );
  const random = range(20).map((index) => create({ ...STANDARD, seed: `bench ${index}` }));
  const rows: (string | number)[][] = [];
  if (standard) {
    for (const { timeMs, target } of GOALS) {
      const [total, cleared] = solveAll(standard, timeMs);
      rows.push(['standard', formatMs(timeMs), total, cleared, target, verdict(total >= target)]);
    }
  }
  for (const timeMs of [0, 100, 1000]) {
    const label = timeMs ? formatMs(timeMs) : 'one playout (baseline)';
    rows.push(['random', label, ...solveAll(random, timeMs), '', '']);
  }
  printTable(
    'Big Chain: total score on 20 boards of 15×15 in five colours',
    ['Boards', 'CPU time each', 'Total', 'Cleared', 'Target', ''],
    rows,
  );
  printTable(
    'Big Chain: other totals on the standard positions, not from this run. Later papers report more',
    ['Solver', 'Total'],
    OTHERS,
  );
}

function otherSizes(): void {
  const boards = [
    [5, 3, 10],
    [6, 4, 10],
    [7, 4, 5],
    [10, 4, 3],
    [30, 12, 1],
    [100, 4, 1],
    [500, 4, 1],
  ];
  const rows = boards.map(([side, colorCount, count]) => {
    const games = range(count).map((seed) => create({ rows: side, cols: side, colorCount, seed }));
    const run = (timeMs: number): ChainSolution[] =>
      games.map((game) => solve(game, { timeMs, now: cpuMs }));
    const meanScore = (lines: readonly ChainSolution[]): number =>
      Math.round(lines.reduce((sum, { score }) => sum + score, 0) / count);
    const began = cpuMs();
    const lines = run(1000);
    const spent = formatMs((cpuMs() - began) / count);
    const proven = `${lines.filter(({ optimal }) => optimal).length} of ${count}`;
    return [`${side}×${side}`, colorCount, meanScore(run(0)), meanScore(lines), proven, spent];
  });
  printTable(
    'Big Chain: mean score in the default second, with default scoring',
    ['Board', 'Colours', 'One playout (baseline)', 'Solver', 'Proven best', 'CPU time'],
    rows,
  );
}

function engine(): void {
  const rows = [10, 15, 100].map((side) => {
    const options = { rows: side, cols: side, seed: 1 };
    const game = create(options);
    const cell = game.cells.findLastIndex((_, cell) => chainAt(game, cell).length);
    const [code, xml] = [encode(game), toXml(game)];
    const jobs = [
      () => create(options),
      () => create({ ...options, clearable: true }),
      () => play(game, cell),
      () => encode(game),
      () => decode(code),
      () => toXml(game),
      () => fromXml(xml),
    ];
    return [`${side}×${side}`, ...jobs.map((job) => formatMs(typicalTime(job, 21)))];
  });
  printTable(
    'Big Chain: the engine, median of 21',
    ['Board', 'Deal', 'Clearable deal', 'Move', 'encode', 'decode', 'toXml', 'fromXml'],
    rows,
  );
}

engine();
otherSizes();
scores();
