import { checkFields } from '../../base/check';
import { startClock, type SearchOptions } from '../../base/search';
import { revive } from '../create';
import { status } from '../play';
import type { ChainGame, ChainHint, ChainSolution } from '../types';
import { Pile } from './Pile';
import { prove } from './prove';
import { Race } from './Race';

/** Up to this many dots a proof gets half of the time. */
const SMALL = 56;
/** Up to this many it gets a short try, which is enough where there are few chains. */
const MEDIUM = 400;
const MAX_STARTERS = 32;
const REPORT_MS = 100;

/**
 * Searches for the moves that score most, and gives the best line that it finds in `timeMs`, which
 * is 1,000 by default. It sets `optimal` only when it has proved that no line is better, and then
 * stops early. `onProgress` hears of each better line.
 *
 * The line always goes to the end of the game, so on the largest boards the search can run a little
 * past its time. It follows the clock, so the same game can get another line on another run. In a
 * page, use `solveChain`, which runs it in a worker.
 *
 * @example
 * ```ts
 * import { create, play, solve, status } from '@lights/core/chain';
 *
 * const game = create({ cols: 4, cells: [1, 2, 2, 1, 1, 3, 3, 1] });
 * const { moves, score, optimal } = solve(game, { timeMs: 500 });
 * console.log(score, optimal, status(moves.reduce(play, game))); // 16 true won
 * ```
 */
export function solve(game: ChainGame, options: SearchOptions<ChainSolution> = {}): ChainSolution {
  const timeLeft = startClock(options, 1000);
  // The search trusts every cell, and beside it a pass over them costs nothing.
  revive(game);
  let best: ChainSolution = { moves: [], score: game.score, optimal: true };
  if (status(game) !== 'playing') return best;

  const offer = (dots: readonly number[], gain: number): void => {
    if (best.moves.length && game.score + gain <= best.score) return;
    best = toSolution(game, dots);
    options.onProgress?.(best);
  };
  const dotCount = game.cells.filter(Boolean).length;

  /** Cools over a share of the time left, or over `maxSteps` if that is sooner. */
  function anneal(share: number, maxSteps: number, starters: number): void {
    const race = new Race(game, starters);
    const began = timeLeft();
    const batch = Math.ceil(10_000 / dotCount);
    for (let steps = 0, left = began, reportAt = began; left > 0; left = timeLeft()) {
      // With endless time, only the steps count.
      const progress = Math.max(steps / maxSteps, (1 - left / began) / share || 0);
      if (progress >= 1) break;
      race.run(batch, progress);
      steps += batch;
      if (left > reportAt) continue;
      offer(race.leader.best, race.leader.bestScore);
      reportAt = left - REPORT_MS;
    }
    offer(race.leader.best, race.leader.bestScore);
  }

  if (dotCount <= MEDIUM) {
    // A good score to beat rules most lines out.
    anneal(0.05, 10 * dotCount, 1);
    const until = timeLeft() / 2;
    const { better, score, complete } = prove(
      game,
      best.score - game.score,
      (boards) => (dotCount <= SMALL || boards < 1000) && timeLeft() >= until,
    );
    if (better) offer(better, score);
    if (complete) return { ...best, optimal: true };
  }
  // More time, or a smaller board, gives room for more runs.
  const room = (42 * Math.sqrt(Math.max(0, timeLeft()))) / dotCount;
  anneal(1, 300 * dotCount ** 2, Math.max(1, Math.min(MAX_STARTERS, Math.round(room))));
  return best;
}

/**
 * Gives the first move of the best line that {@link solve} finds in `timeMs`, which is 200 by
 * default. It gives `undefined` once the game has ended.
 */
export function hint(
  game: ChainGame,
  options: SearchOptions<ChainSolution> = {},
): ChainHint | undefined {
  checkFields('options', options);
  const line = solve(game, { ...options, timeMs: options.timeMs ?? 200 });
  return line.moves.length ? { move: line.moves[0], ...line } : undefined;
}

function toSolution(game: ChainGame, dots: readonly number[]): ChainSolution {
  const pile = new Pile(game);
  const moves = dots.map((dot) => {
    const slot = pile.findChained(dot);
    const cell = pile.cellOf(slot);
    pile.remove(slot);
    return cell;
  });
  return { moves, score: game.score + pile.total(), optimal: false };
}
