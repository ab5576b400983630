import { range } from '@lights/core/internal';
import { bestMove, create, play, probabilities, status, view } from '@lights/core/mines';
import { expect, test } from 'vitest';
import { FITTED } from '../../../../packages/core/src/mines/solver/network';
import { margin, mean } from '../measure';
import { createPlayer } from './player';
import { dealBoard } from './standstill';

const toTheEnd = (judge) => createPlayer(FITTED, { guesses: Infinity, trust: 1, judge });

function playReally(options) {
  let game = play(create(options), { type: 'reveal', cell: 0 });
  const guesses = [];
  while (status(game) === 'playing') {
    const cell = bestMove(view(game), { timeMs: Infinity });
    if (probabilities(view(game))[cell]) guesses.push(cell);
    game = play(game, { type: 'reveal', cell });
  }
  return { guesses, won: Number(status(game) === 'won') };
}

test('self-play makes the guesses of bestMove, up to the endgame', () => {
  const { choose } = toTheEnd(FITTED);
  for (const seed of range(20)) {
    const options = { level: 'expert', firstClick: 'safe', seed };
    const guesses = [];
    let standstill = dealBoard(options);
    while (typeof standstill === 'object') {
      guesses.push(choose(standstill));
      standstill = standstill.reveal(guesses.at(-1))?.next;
    }
    const real = playReally(options).guesses;
    const stopsEarly = standstill < 1;
    expect(guesses, `seed ${seed}`).toEqual(stopsEarly ? real.slice(0, guesses.length) : real);
  }
});

test('taking the luck out of games changes no mean, even with a poor judge', () => {
  const boards = range(250).map((seed) => ({
    rows: 8,
    cols: 8,
    mines: 14,
    firstClick: 'safe',
    seed,
  }));
  const wins = boards.map((options) => playReally(options).won);
  for (const judge of [FITTED, { bias: Math.log(0.9), units: [] }]) {
    const { worthAt } = toTheEnd(judge);
    const gaps = boards.map((options, at) => worthAt(dealBoard(options)) - wins[at]);
    expect(Math.abs(mean(gaps))).toBeLessThan(2 * margin(gaps));
  }
});
