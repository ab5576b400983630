import { range } from '../../base/grid';
import { createRandom } from '../../base/random';
import type { ChainGame } from '../types';
import { Annealer } from './Annealer';

/** A colour with nearly as many dots as the commonest may be easier to gather. */
const NEARLY = 0.96;
/** The progress from which one runner has all the time. */
const LAST_DROP = 0.83;

/** Runs of one board differ widely, so several start, and the worst drop out as they cool. */
export class Race {
  /** The run that has found the best line. */
  leader: Annealer;
  private readonly runners: Annealer[];
  private turn = 0;

  constructor(
    game: ChainGame,
    private readonly starters: number,
  ) {
    const colors = commonestColors(game);
    const random = createRandom(starters);
    this.runners = range(starters).map(
      (index) => new Annealer(game, colors[index % colors.length], random),
    );
    this.leader = this.runners[0];
  }

  /** Gives the next runner some steps. `progress` goes from 0 to 1. */
  run(steps: number, progress: number): void {
    const { runners } = this;
    const places = Math.ceil(this.starters ** (1 - progress / LAST_DROP));
    if (runners.length > places) runners.sort((a, b) => b.form - a.form).pop();
    const runner = runners[this.turn++ % runners.length];
    runner.run(steps, progress);
    if (runner.bestScore > this.leader.bestScore) this.leader = runner;
  }
}

function commonestColors({ cells, colorCount }: ChainGame): number[] {
  const counts = Array<number>(colorCount + 1).fill(0);
  for (const color of cells) if (color) counts[color]++;
  const most = Math.max(...counts);
  return range(counts.length)
    .filter((color) => counts[color] >= NEARLY * most)
    .sort((a, b) => counts[b] - counts[a]);
}
