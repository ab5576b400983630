// `npx tsx apps/bench/src/mines/train.ts` fits the network that ranks Minesweeper's guesses, from
// nothing and by seeded self-play, and rewrites its weights. `GAMES` sets the games in a full round.
import { createRandom } from '@lights/core';
import { range } from '@lights/core/internal';
import type { Network } from '../../../../packages/core/src/mines/solver/network';
import { cpuMs, formatMs, gameCount } from '../measure';
import { writeSource } from '../training/writeSource';
import { fit } from './learn';
import { playGame, type Contest, type Practice } from './selfPlay';

const FILE = 'packages/core/src/mines/solver/weights.ts';
const UNITS = 24;
// The rounds of each stage, as shares of a full one.
const FIRST_STAGE = [1 / 16, 1 / 8, 1 / 4];
const SECOND_STAGE = [1 / 4, 1 / 2, 1, 1];

const fullRound = gameCount(16_000);
const random = createRandom('training');

// The first stage learns the chance to win from each position. It starts as a constant, with which
// the look-ahead takes the safest cell.
let judge: Network = { bias: Math.log(0.5), units: [] };
for (const share of FIRST_STAGE) {
  const round = playRound(share, { network: judge, judge, rivals: 0, guesses: 6 });
  const start = judge.units.length ? judge : addUnits(judge, round);
  judge = fit(start, round, { repeats: 15, contrast: 0 }, random);
}

// The second learns the differences between rival guesses. That makes a network choose better and
// estimate worse, so the first stage's goes on learning beside it, to judge the rivals' games.
let network = judge;
let contests: Contest[] = [];
for (const share of SECOND_STAGE) {
  const round = playRound(share, { network, judge, rivals: 3, guesses: 3 });
  contests = contests.concat(round);
  judge = fit(judge, round, { repeats: 4, contrast: 0 }, random);
  network = fit(judge, contests, { repeats: 6, contrast: 100 }, random);
}

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(4)) : value;
await writeSource(
  FILE,
  `// Written by \`npx tsx apps/bench/src/mines/train.ts\`.\n
  export const BIAS = ${JSON.stringify(network.bias, rounded)};\n
  export const UNITS = ${JSON.stringify(network.units, rounded)};`,
);

function playRound(share: number, practice: Practice): Contest[] {
  const games = Math.ceil(share * fullRound);
  console.log(`After ${formatMs(cpuMs())}: ${games} games, ${practice.rivals} rivals to a guess`);
  return range(games).flatMap(() => playGame(practice, random));
}

/** The same estimates, from random units that count for nothing yet. */
function addUnits({ bias }: Network, [[lesson]]: Contest[]): Network {
  const draw = (): number => random.below(2001) / 1000 - 1;
  const { measures } = lesson.branches[0];
  const units = range(UNITS).map(() => ({ output: 0, bias: draw(), inputs: measures.map(draw) }));
  return { bias, units };
}
