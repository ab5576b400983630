import { spawnSync } from 'node:child_process';
import which from 'which';
import {
  bestMove,
  create,
  fromPositionText,
  hint,
  play,
  probabilities,
  review,
  status,
  view,
  type MinesGame,
  type MinesOptions,
} from '@lights/core/mines';
import {
  cpuMs,
  formatMs,
  gameCount,
  margin,
  mean,
  median,
  outsideData,
  printTable,
  time,
  verdict,
} from '../measure';

const reveal = (game: MinesGame, cell: number): MinesGame => play(game, { type: 'reveal', cell });
const repeat = <T>(count: number, work: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => work(index));
const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Every cell goes through `view`, `bestMove` and `play`, as a caller's would. */
function winRate(): void {
  const games = gameCount(10_000);
  const began = cpuMs();
  const wins = repeat(games, (seed) => {
    let game = reveal(create({ level: 'expert', firstClick: 'safe', seed }), 0);
    while (status(game) === 'playing') game = reveal(game, bestMove(view(game)));
    return status(game) === 'won' ? 1 : 0;
  });
  const ms = (cpuMs() - began) / games;
  const rate = `${percent(mean(wins))} ± ${percent(margin(wins))}`;
  printTable(
    `Minesweeper: ${games.toLocaleString('en')} expert games, from a corner that is safe but need not open`,
    ['', 'Lights', 'JSMinesweeper (not in this run)', 'Target', ''],
    [
      ['Wins, with the 95% interval', rate, '41%', '41.5%', verdict(mean(wins) >= 0.415)],
      ['CPU time a game', formatMs(ms), '30 ms', '15 ms', verdict(ms <= 15)],
    ],
  );
}

function exactChances(): void {
  type Position = { rows: string[]; mineProbability: (number | null)[] };
  const data = outsideData<{ positions: Position[] }>('mines-positions.json');
  if (!data) return;
  const views = data.positions.map(({ rows }) => fromPositionText(`30x16x99\n${rows.join('\n')}`));
  const rounds = repeat(101, () => views.map((seen) => time(() => probabilities(seen))));
  const times = views.map((_, at) => median(rounds.map((round) => round[at])));
  const errors = data.positions.flatMap(({ mineProbability }, at) =>
    probabilities(views[at]).map((chance, cell) => Math.abs(chance - (mineProbability[cell] ?? 0))),
  );
  const error = Math.max(...errors);
  printTable(
    `Minesweeper: exact chances in ${views.length} expert positions`,
    ['', 'Lights', 'JSMinesweeper (not in this run)', 'Target', ''],
    [
      ['Median', formatMs(median(times)), '900 µs', '450 µs', verdict(median(times) <= 0.45)],
      ['Median of the first, cold round', formatMs(median(rounds[0])), '', '', ''],
      ['Slowest position', formatMs(Math.max(...times)), '', '', ''],
      ['Largest difference', error.toExponential(0), '8 decimals', 'same', verdict(error < 2e-8)],
    ],
  );
}

function noGuess(): void {
  const boards = 200;
  // Debian puts games outside the usual PATH.
  const peer = which.sync('sgt-mines', { nothrow: true, path: `${process.env.PATH}:/usr/games` });
  if (!peer) console.log("\nSkipped: the comparison needs sgt-mines, from Debian's sgt-puzzles");
  const timePeer = (path: string, count: number, mines: number): number =>
    time(() => {
      const { status: failed } = spawnSync(path, ['--generate', `${count}`, `30x16n${mines}`]);
      if (failed !== 0) throw new Error(`${path} failed`);
    });
  const rows = [99, 170].map((mines) => {
    const deal = (seed: number): MinesGame =>
      reveal(create({ level: 'expert', mines, noGuess: true, seed }), (seed * 7919) % 480);
    const own = time(() => repeat(boards, deal)) / boards;
    if (!peer) return [mines, formatMs(own), '', '', ''];
    // Less the time that the program takes to start.
    const theirs = (timePeer(peer, boards + 1, mines) - timePeer(peer, 1, mines)) / boards;
    const ratio = theirs / own;
    return [mines, formatMs(own), formatMs(theirs), `${ratio.toFixed(1)}×`, verdict(ratio >= 2)];
  });
  printTable(
    `Minesweeper: a no-guess 30×16 board, mean of ${boards}`,
    ['Mines', 'Lights', "Tatham's Mines", 'Speed', 'Target: 2×'],
    rows,
  );
}

/** A game with a third of its safe cells open, by certain moves only. */
function underWay(options: MinesOptions): MinesGame {
  let game = reveal(create({ ...options, noGuess: true }), 0);
  while (game.safeLeft > (2 * (game.cells.length - game.mines)) / 3) {
    const { cells } = game;
    game = probabilities(view(game), { timeMs: Infinity }).reduce(
      (next, chance, cell) => (chance || cells[cell] >= 0 ? next : reveal(next, cell)),
      game,
    );
  }
  return game;
}

function bySize(): void {
  const sizes = [
    [16, 30],
    [50, 100],
    [200, 200],
  ];
  const rows = sizes.map(([rows, cols]) => {
    const mines = Math.round((rows * cols * 99) / 480);
    const boards = repeat(5, (seed): MinesOptions => ({ rows, cols, mines, seed }));
    const games = boards.map(underWay);
    const over = <T>(inputs: T[], work: (input: T) => unknown): string =>
      formatMs(mean(inputs.map((input) => time(() => work(input)))));
    return [
      `${cols}×${rows}`,
      over(boards, (options) => reveal(create(options), 0)),
      over(boards, (options) => reveal(create({ ...options, noGuess: true }), 0)),
      over(games, (game) => play(game, { type: 'flag', cell: game.cells.indexOf(-1) })),
      over(games, (game) => probabilities(view(game))),
      over(games, (game) => hint(game)),
      over(games, (game) => review(game, [{ type: 'reveal', cell: game.cells.lastIndexOf(-1) }])),
    ];
  });
  printTable(
    'Minesweeper: by size, at the density of expert, mean of 5 boards',
    ['Board', 'Deal', 'No-guess deal', 'Move', 'Chances', 'Hint', 'Review of a guess'],
    rows,
  );
}

noGuess();
exactChances();
bySize();
winRate();
