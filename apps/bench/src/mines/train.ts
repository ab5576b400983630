// `npx tsx apps/bench/src/mines/train.ts` fits the network that ranks Minesweeper's guesses, by
// seeded self-play, and rewrites its weights. With `--fresh` it starts from random weights.
import { createRandom, range } from '@lights/core';
import { parseArgs } from 'node:util';
import {
  estimateWin,
  FITTED,
  type Network,
} from '../../../../packages/core/src/mines/solver/network';
import { gameCount, mean } from '../measure';
import { writeSource } from '../training/writeSource';
import { fit } from './learn';
import { playGame } from './selfPlay';

const FILE = 'packages/core/src/mines/solver/weights.ts';

const { fresh } = parseArgs({ options: { fresh: { type: 'boolean' } } }).values;
const random = createRandom('training');
const games = range(gameCount(100_000)).map(() => playGame(random));
const heldOut = games.splice(0, Math.ceil(games.length / 5)).flat();
const lessons = games.flat();
if (!heldOut.length || !lessons.length) throw new Error('GAMES is too few to learn from');

const places = range(lessons[0].measures.length);
const today: Network = {
  bias: FITTED.bias,
  units: FITTED.units.map((unit) => ({
    ...unit,
    inputs: places.map((at) => unit.inputs[at] ?? 0),
  })),
};
const draw = (): number => random.below(2001) / 1000 - 1;
const scrambled: Network = {
  bias: 0,
  units: FITTED.units.map(() => ({ output: draw() / 100, bias: draw(), inputs: places.map(draw) })),
};
const start = fresh ? rescale(scrambled) : today;

report('A constant', rescale({ bias: 0, units: [] }));
report("Today's weights", today);
// A common factor changes no choice, so this is the loss to beat.
report("Today's weights, scaled to the mean", rescale(today));
if (fresh) report('Random weights', start);
const { bias, units } = fit(start, lessons, fresh ? 0.04 : 0.005, random);
report('New weights', { bias, units });

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(5)) : value;
await writeSource(
  FILE,
  `// Written by apps/bench/src/mines/train.ts.\n
  export const BIAS = ${JSON.stringify(bias, rounded)};\n
  export const UNITS = ${JSON.stringify(units, rounded)};`,
);

function report(name: string, network: Network): void {
  const errors = heldOut.map(
    ({ measures, worth }) => (estimateWin(measures, network) - worth) ** 2,
  );
  console.log(`${name}: held-out loss ${mean(errors).toFixed(5)}`);
}

function rescale(network: Network): Network {
  const estimated = mean(lessons.map(({ measures }) => estimateWin(measures, network)));
  const factor = mean(lessons.map(({ worth }) => worth)) / estimated;
  return { ...network, bias: network.bias + Math.log(factor) };
}
