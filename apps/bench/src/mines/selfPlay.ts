import type { Random } from '@lights/core';
import { create, play, status, view, type MinesOptions } from '@lights/core/mines';
import { choose } from '../../../../packages/core/src/mines/solver/bestMove';
import { startBudget } from '../../../../packages/core/src/mines/solver/budget';
import type { Guess } from '../../../../packages/core/src/mines/solver/measures';
import { estimateWin, FITTED } from '../../../../packages/core/src/mines/solver/network';

/** The position after a guess, and what the network should have given it, going by one game. */
export interface Lesson {
  readonly measures: readonly number[];
  readonly worth: number;
}

/** A cell's rating is raised at random by up to this share, so that rival guesses are tried too. */
const WHIM = 0.1;
/** About the chance to win that a guess puts at stake. Any value gives worths of the same mean. */
const STAKE = 0.75;

const unhurried = startBudget({ timeMs: Infinity });
const fraction = (random: Random): number => random.below(1000) / 1000;

/** Plays a game with today's weights, and gives a lesson for each rated guess that proved safe. */
export function playGame(random: Random): Lesson[] {
  // The bench's seeds are plain numbers.
  const start = create({ ...pickBoard(random), seed: `training ${random.state().join()}` });
  let game = play(start, { type: 'reveal', cell: 0 });
  const guesses: { measures: number[]; tossUp: number; luckSoFar: number }[] = [];
  // Luck is nothing on average, so a result less its luck is as true, and much less noisy.
  let luck = 0;
  while (status(game) === 'playing') {
    const rated: { measures: number[]; guess: Guess; mines: number }[] = [];
    const whims: number[] = [];
    const { cell, risk } = choose(view(game), unhurried, (measures, guess, mines) => {
      rated.push({ measures, guess, mines });
      whims[guess.cell] ??= 1 + WHIM * fraction(random);
      // A measure that was added at the end has no weight yet.
      return whims[guess.cell] * estimateWin(measures.slice(0, FITTED.units[0].inputs.length));
    });
    game = play(game, { type: 'reveal', cell });
    if (risk) luck += STAKE * (risk - Number(game.lost));
    const isMine = (near: number): boolean => game.layout?.[near] === 1;
    const found = rated.find(
      ({ guess, mines }) => guess.cell === cell && guess.near.filter(isMine).length === mines,
    );
    if (!found || game.lost) continue;
    guesses.push({ measures: found.measures, tossUp: found.guess.tossUp, luckSoFar: luck });
  }
  return guesses.map(({ measures, tossUp, luckSoFar }) => {
    const result = Number(!game.lost) - (luck - luckSoFar);
    // The look-ahead credits a guess with its toss-ups, so the network must not do so again.
    return { measures, worth: result * (1 - tossUp) };
  });
}

/** Mostly expert boards, and otherwise 64 to about 800 cells with 12% to 27% mines. */
function pickBoard(random: Random): MinesOptions {
  if (fraction(random) < 0.86) return { level: 'expert', firstClick: 'safe' };
  const rows = 8 + random.below(13);
  const cols = 8 + Math.floor(35 * fraction(random) * fraction(random));
  const mines = Math.round(rows * cols * (0.12 + 0.15 * fraction(random)));
  return { rows, cols, mines, firstClick: random.below(2) ? 'opening' : 'safe' };
}
