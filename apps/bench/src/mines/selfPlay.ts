import type { Random } from '@lights/core';
import type { MinesOptions } from '@lights/core/mines';
import type { Forecast } from '../../../../packages/core/src/mines/solver/forecast';
import type { Network } from '../../../../packages/core/src/mines/solver/network';
import { branchesOf, createPlayer, rate, type Lesson } from './player';
import { dealBoard, type Standstill } from './standstill';

/** The guess that a game made in one position, then its rivals, all played out on the same mines. */
export type Contest = readonly Lesson[];

export interface Practice {
  /** Chooses the guesses. */
  readonly network: Network;
  /** Estimates what is not played out. */
  readonly judge: Network;
  /** The most rivals that a guess gets. */
  readonly rivals: number;
  /** How many guesses are played out from each. */
  readonly guesses: number;
}

/** A rival is rated within this share of the best guess. */
const CLOSE = 0.05;
const TRUST = 0.8;

const fraction = (random: Random): number => random.below(1000) / 1000;

export function playGame(practice: Practice, random: Random): Contest[] {
  const { network, judge, guesses } = practice;
  const { choose, tryGuess } = createPlayer(network, { guesses, trust: TRUST, judge });
  const contests: Contest[] = [];
  let standstill: Standstill | undefined = dealBoard(pickBoard(random));
  while (typeof standstill === 'object') {
    const best = choose(standstill);
    const rivals = practice.rivals ? listRivals(standstill.forecast, best, network, random) : [];
    const dilemma = standstill;
    contests.push(
      [best, ...rivals.slice(0, practice.rivals)].map((cell) => tryGuess(dilemma, cell)),
    );
    standstill = standstill.reveal(best)?.next;
  }
  return contests;
}

/** The closer a guess comes to the best, the likelier it is to stand early. */
function listRivals(forecast: Forecast, best: number, network: Network, random: Random): number[] {
  const rating = (cell: number): number => rate(branchesOf(forecast, cell), network);
  const top = rating(best);
  // Guesses that are rated the same mirror each other, and have nothing to teach.
  const byShortfall = new Map(
    forecast.candidates.map((cell) => [Math.round(1e6 * (1 - rating(cell) / top)) / 1e6, cell]),
  );
  return [...byShortfall]
    .map(([shortfall, cell]) => ({ cell, shortfall, lot: shortfall + CLOSE * fraction(random) }))
    .filter(({ shortfall }) => shortfall && shortfall < CLOSE)
    .sort((a, b) => a.lot - b.lot)
    .map(({ cell }) => cell);
}

/** Mostly expert boards, and otherwise 64 to about 800 cells with 12% to 27% mines. */
function pickBoard(random: Random): MinesOptions {
  // The bench's seeds are plain numbers.
  const seed = `training ${random.state().join()}`;
  if (fraction(random) < 0.86) return { level: 'expert', firstClick: 'safe', seed };
  const rows = 8 + random.below(13);
  const cols = 8 + Math.floor(35 * fraction(random) * fraction(random));
  const mines = Math.round(rows * cols * (0.12 + 0.15 * fraction(random)));
  return { rows, cols, mines, firstClick: random.below(2) ? 'opening' : 'safe', seed };
}
