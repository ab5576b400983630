import { createRandom } from '../../random';
import { startClock, type SearchOptions } from '../../search';
import { status } from '../play';
import type { ChainGame, ChainHint, ChainSolution } from '../types';
import { Annealer, T } from './Annealer';
import { Pile } from './Pile';
import { prove } from './prove';

/** Up to this many dots a proof gets half of the time. */
const SMALL = 56;
/** Up to this many it gets a short try, which is enough where there are few chains. */
const MEDIUM = 400;
const REPORT_MS = 100;

/** The best line that it can find in `timeMs`, 1,000 by default. A proof ends the search early. */
export function solve(game: ChainGame, options: SearchOptions<ChainSolution> = {}): ChainSolution {
  const timeLeft = startClock(options, 1000);
  let best: ChainSolution = { moves: [], score: game.score, optimal: true };
  if (status(game) !== 'playing') return best;

  let reportAt = Infinity;
  const offer = (dots: readonly number[]): void => {
    const found = toSolution(game, dots);
    if (best.moves.length && found.score <= best.score) return;
    best = found;
    options.onProgress?.(best);
  };
  const colors = commonestColors(game);
  const dotCount = game.cells.filter(Boolean).length;
  const random = createRandom(0);

  /** Cools from `hot` to `cold` over a share of the time left, or over `maxSteps` if that is sooner. */
  function anneal(run: Annealer, share: number, maxSteps: number, hot: number, cold: number): void {
    const began = timeLeft();
    const batch = Math.ceil(10_000 / dotCount);
    for (let steps = 0, left = began; left > 0; steps += batch, left = timeLeft()) {
      const done = Math.max(steps / maxSteps, (1 - left / began) / share || 0);
      if (done >= 1) break;
      const scale = run.scale();
      const temperature = scale * hot * (cold / hot) ** done;
      for (let step = 0; step < batch; step++)
        run.step(temperature, scale * (T.left + (T.leftEnd - T.left) * done));
      if (left > reportAt || game.score + run.bestScore <= best.score) continue;
      offer(run.best);
      reportAt = left - REPORT_MS;
    }
    offer(run.best);
  }

  const first = new Annealer(game, colors[0], random);
  anneal(first, 0.05, 10 * dotCount, T.t0, T.t1);
  if (dotCount <= MEDIUM) {
    const until = timeLeft() * (dotCount <= SMALL ? 0.5 : 0.95);
    const mayGoOn = (boards: number): boolean =>
      (dotCount <= SMALL || boards < 1000) && timeLeft() >= until;
    const { better, complete } = prove(game, best.score - game.score, mayGoOn);
    if (better) offer(better);
    if (complete) return { ...best, optimal: true };
  }
  const maxSteps = 300 * dotCount ** 2;
  let leader = first;
  for (let index = 0; index < T.runs && T.share; index++) {
    const run = new Annealer(game, colors[index % T.colors] ?? colors[0], random);
    anneal(run, T.share / T.runs / (1 - (index * T.share) / T.runs), maxSteps / T.runs, T.t0, T.t2);
    if (run.bestScore > leader.bestScore) leader = run;
  }
  anneal(leader, 1, maxSteps, T.share ? T.t2 : T.t0, T.t1);
  return best;
}

/** The first move of the best line found in `timeMs`, 200 by default. */
export function hint(
  game: ChainGame,
  options: SearchOptions<ChainSolution> = {},
): ChainHint | undefined {
  const line = solve(game, { ...options, timeMs: options.timeMs ?? 200 });
  return line.moves.length ? { move: line.moves[0], ...line } : undefined;
}

function commonestColors({ cells }: ChainGame): number[] {
  const counts = new Map<number, number>();
  for (const color of cells) if (color) counts.set(color, (counts.get(color) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([color]) => color);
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
