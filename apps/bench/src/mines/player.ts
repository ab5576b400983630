import type { Forecast } from '../../../../packages/core/src/mines/solver/forecast';
import { lookAhead } from '../../../../packages/core/src/mines/solver/lookahead';
import { estimateWin, type Network } from '../../../../packages/core/src/mines/solver/network';
import type { Dilemma, Standstill } from './standstill';

/** A position that a guess may lead to. */
export interface Branch {
  /** The mines that the guess finds around it. */
  readonly mines: number;
  readonly measures: readonly number[];
  /** What the network's estimate for it counts for in the chance to win by that guess. */
  readonly weight: number;
}

/** A guess, and what one layout of mines showed of it. */
export interface Lesson {
  readonly branches: readonly Branch[];
  /** The chance to win by this guess. */
  readonly worth: number;
  /** The position that came about, and what the network should have given it. */
  readonly found?: { readonly measures: readonly number[]; readonly worth: number };
}

export interface Rollout {
  /** How many guesses are played out. The judge's estimate for the next stands for the rest. */
  readonly guesses: number;
  /** What each later guess counts for, against the one before. Under 1, it trades noise for bias. */
  readonly trust: number;
  /** Its estimates take the luck out of a game. With full trust to the end, it changes no mean. */
  readonly judge: Network;
}

export interface Player {
  /** The guess that `bestMove` would make with this player's network. */
  choose(dilemma: Dilemma): number;
  /** Makes a guess of the caller's, and plays on. */
  tryGuess(dilemma: Dilemma, cell: number): Lesson;
  worthAt(standstill: Standstill): number;
}

export function createPlayer(network: Network, { guesses, trust, judge }: Rollout): Player {
  const choose = ({ forecast }: Dilemma): number => lookAhead(forecast, network);

  function worthAt(standstill: Standstill, depth = 0): number {
    if (typeof standstill === 'number') return standstill;
    return tryGuess(standstill, choose(standstill), depth).worth;
  }

  // Whether a guess is safe, and which number it shows, are summed over exactly. Only the surprise
  // is sampled: by how much the rest of the game beats the estimate for the number that came.
  function tryGuess({ forecast, reveal }: Dilemma, cell: number, depth = 0): Lesson {
    const branches = branchesOf(forecast, cell);
    const estimate = rate(branches, judge);
    const result = depth < guesses && reveal(cell);
    if (!result) return { branches, worth: estimate };
    const safety = 1 - forecast.chances[cell];
    // The look-ahead credits a guess with its toss-ups, so the network must not do so again.
    const credit = forecast.safetyOf(cell) / safety;
    const measures = branches.find(({ mines }) => mines === result.mines)?.measures;
    const expected = measures ? credit * estimateWin(measures, judge) : estimate / safety;
    const after = worthAt(result.next, depth + 1);
    return {
      branches,
      worth: estimate + (depth ? trust : 1) * (after - expected),
      found: measures && { measures, worth: after / credit },
    };
  }

  return { choose, tryGuess, worthAt };
}

export function branchesOf({ safetyOf, sequelsOf }: Forecast, cell: number): Branch[] {
  const sequels = [...sequelsOf(cell)];
  const scale = safetyOf(cell) / sequels.reduce((sum, { chance }) => sum + chance, 0);
  return sequels.map(({ mines, measures, chance }) => ({
    mines,
    measures,
    weight: chance * scale,
  }));
}

/** The network's estimate of the chance to win by a guess. */
export function rate(branches: readonly Branch[], network: Network): number {
  let win = 0;
  for (const { weight, measures } of branches) win += weight * estimateWin(measures, network);
  return win;
}
