// `npx tsx apps/bench/src/tiles/train.ts` trains the number tiles hint's network from nothing, by
// seeded self-play, and rewrites its weights.
import { createRandom } from '@lights/core';
import { range } from '@lights/core/internal';
import { Network, WEIGHT_COUNT, WEIGHT_SCALE } from '../../../../packages/core/src/tiles/network';
import { writeSource } from '../training/writeSource';
import { createLearner } from './learn';
import { playGame, type Lesson } from './selfPlay';

const FILE = 'packages/core/src/tiles/weights.ts';

/** A narrow beam is quick, and a wide one plays as the hint does. The rate falls in each stage. */
const STAGES = [
  { moves: 1_000_000, width: 4, firstRate: 0.005, lastRate: 0.004 },
  { moves: 1_500_000, width: 10, firstRate: 0.004, lastRate: 0.002 },
  { moves: 2_000_000, width: 24, firstRate: 0.002, lastRate: 0.0007 },
  { moves: 2_500_000, width: 32, firstRate: 0.0007, lastRate: 0.00002 },
];
const MEMORY = 200_000;
const BATCH = 128;
/** How often a lesson is learnt, on average. */
const REPEATS = 2;

const random = createRandom('training');
const weights = Float64Array.from(range(WEIGHT_COUNT), () => (random.below(401) - 200) / 1000);
const network = new Network(weights);
const learn = createLearner(network);
const memory: Lesson[] = [];
let lessonCount = 0;

for (const { moves, width, firstRate, lastRate } of STAGES) {
  const start = lessonCount;
  let games = 0;
  while (lessonCount - start < moves) {
    for (const lesson of playGame(network, random, width)) {
      memory[lessonCount++ % MEMORY] = lesson;
      if (lessonCount % (BATCH / REPEATS)) continue;
      const batch = range(BATCH).map(() => memory[random.below(memory.length)]);
      const progress = Math.min(1, (lessonCount - start) / moves);
      learn(batch, firstRate + (lastRate - firstRate) * progress);
    }
    games++;
  }
  console.log(`Width ${width}: ${(moves / games).toFixed(1)} moves a game`);
  await save();
}

async function save(): Promise<void> {
  const stored = Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE));
  const source = `// Written by apps/bench/src/tiles/train.ts.
    export const LEARNT_WEIGHTS: readonly number[] = ${JSON.stringify(stored)};`;
  await writeSource(FILE, source);
}
