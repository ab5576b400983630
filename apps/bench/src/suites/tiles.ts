import { createRandom } from '@lights/core';
import { range } from '@lights/core/internal';
import { create, hint, play, preview, status, type TilesGame } from '@lights/core/tiles';
import {
  cpuMs,
  formatMs,
  gameCount,
  margin,
  mean,
  printTable,
  typicalTime,
  verdict,
} from '../measure';

const GAMES = gameCount(200);
const TARGET_SCORE = 7500;
const TARGET_MS = 20;
/** The rest of the target is left to the compiler's threads, which the CPU's clock counts too. */
const HINT_MS = 8;

type Player = (game: TilesGame) => number;

const random = createRandom('player');
const byHint: Player = (game) => hint(game, { timeMs: HINT_MS, now: cpuMs })?.move ?? -1;
const atRandom: Player = (game) => {
  const legal = range(game.cells.length).filter((cell) => preview(game, cell));
  return legal[random.below(legal.length)];
};

function playGames(name: string, player: Player): (string | number)[] {
  const times: number[] = [];
  const scores = range(GAMES).map((seed) => {
    let game = create({ seed });
    while (status(game) === 'playing') {
      const began = cpuMs();
      game = play(game, player(game));
      times.push(cpuMs() - began);
    }
    return game.score;
  });
  const slowest = times.reduce((a, b) => Math.max(a, b));
  const judge = (met: boolean): string => (player === byHint ? ` (${verdict(met)})` : '');
  return [
    name,
    `${Math.round(mean(scores))} ± ${Math.round(margin(scores))}` +
      judge(mean(scores) >= TARGET_SCORE),
    `${Math.min(...scores)} to ${Math.max(...scores)}`,
    formatMs(mean(times)),
    formatMs(slowest) + judge(slowest <= TARGET_MS),
  ];
}

printTable(
  `Number tiles: ${GAMES} seeded games (target: a mean of ${TARGET_SCORE}, at ${TARGET_MS} ms a move at most)`,
  ['Player', 'Mean score, with the 95% interval', 'Scores', 'CPU time a move', 'Slowest move'],
  [playGames('random', atRandom), playGames(`hint, timeMs ${HINT_MS}`, byHint)],
);

printTable(
  'Number tiles: a half-full board',
  ['Board', 'play', 'hint'],
  [5, 16, 50, 100].map((size) => {
    const cells = range(size * size).map(() => random.below(2) * (random.below(6) + 1));
    const locked = range(size * size).filter((cell) => cells[cell] > 3);
    const game = create({ cells, locked, seed: 1 });
    const typical = (work: () => unknown): string => formatMs(typicalTime(work, 9));
    return [
      `${size}×${size}`,
      typical(() => play(game, cells.indexOf(0))),
      typical(() => hint(game)),
    ];
  }),
);
