import { range } from '../grid';
import { extend, follow, startPath, worthOf, type Candidate, type Path } from './beam';
import type { Position } from './types';

/** The paths kept at 5×5. More play no better. */
const WIDTH = 48;
/** How many first moves are tried on the number to come, and with how many paths each. */
const RIVALS = 4;
const PATHS_EACH = 10;
/** Past this many, an even sample stands for all the numbers that may come. */
const MAX_DRAWS = 24;
/** What a path loses if a number has no place on it, and the game ends. */
const DEAD_END = 5;

/**
 * The best cells found for `numbers`, in order. It gives fewer where the game must end sooner, or
 * once `timeLeft` runs out.
 */
export function search(
  position: Position,
  numbers: readonly number[],
  timeLeft: () => number,
): readonly number[] {
  // Each path costs more on a larger board, so fewer are kept.
  const width = Math.ceil(WIDTH * Math.min(1, (5 / position.size) ** 2));
  let best: Candidate[] = [];
  for (const number of numbers) {
    const next = extend(best.length ? best.map(follow) : [startPath(position)], number, width);
    if (next.length) best = next;
    if (!next.length || timeLeft() <= 0) return best.length ? follow(best[0]).moves : [];
  }
  const rivals = groupByFirstMove(best);
  if (rivals.length === 1) return rivals[0][0].moves;
  const draws = sampleDraws(rivals[0][0].position.max);
  const worths = rivals.map((paths) => worthOverDraws(paths, draws));
  return rivals[worths.indexOf(Math.max(...worths))][0].moves;
}

function groupByFirstMove(best: readonly Candidate[]): Path[][] {
  const groups = new Map<number, Path[]>();
  for (const candidate of best) {
    const move = candidate.from.moves[0] ?? candidate.cell;
    if (groups.size < RIVALS && !groups.has(move)) groups.set(move, []);
    const group = groups.get(move);
    if (group && group.length < PATHS_EACH) group.push(follow(candidate));
  }
  return [...groups.values()];
}

/** One more number shows after the first move, so the later moves can still be chosen to suit it. */
function worthOverDraws(paths: readonly Path[], draws: readonly number[]): number {
  let sum = 0;
  for (const number of draws) {
    sum += extend(paths, number, 1)[0]?.worth ?? worthOf(paths[0]) - DEAD_END;
  }
  return sum;
}

function sampleDraws(max: number): number[] {
  const count = Math.min(max, MAX_DRAWS);
  return range(count).map((index) => Math.ceil(((index + 0.5) * max) / count));
}
