// `npx tsx apps/bench/src/mines/compare.ts OTHER.ts` plays the bench's expert boards with today's
// weights and with those in another copy of `weights.ts`, both on the same mines.
import { range } from '@lights/core/internal';
import { pathToFileURL } from 'node:url';
import { FITTED } from '../../../../packages/core/src/mines/solver/network';
import { gameCount, margin, mean, printTable } from '../measure';
import { createPlayer } from './player';
import { dealBoard } from './standstill';

const [file] = process.argv.slice(2);
if (!file) throw new Error('Name a file with the weights to compare');
const { BIAS, UNITS } = await import(pathToFileURL(file).href);

// One judge for both, so that a game in which they guess alike shows no difference.
const players = [FITTED, { bias: BIAS, units: UNITS }].map((network) =>
  createPlayer(network, { guesses: Infinity, trust: 1, judge: FITTED }),
);
const games = range(gameCount(100_000)).map((seed) => {
  const start = dealBoard({ level: 'expert', firstClick: 'safe', seed });
  return players.map(({ worthAt }) => 100 * worthAt(start));
});

const row = (name: string, values: number[]): string[] => [
  name,
  mean(values).toFixed(3),
  (margin(values) / 1.96).toFixed(3),
];
printTable(
  `Minesweeper: ${games.length.toLocaleString('en')} paired expert games, less the luck of their guesses`,
  ['Weights', 'Wins, %', 'Standard error'],
  [
    row(
      "Today's",
      games.map(([own]) => own),
    ),
    row(
      file,
      games.map(([, other]) => other),
    ),
    row(
      'Difference',
      games.map(([own, other]) => own - other),
    ),
  ],
);
