import { range } from '../base/grid';
import { extend, follow, startPath, worthOf, type Candidate, type Judge, type Path } from './beam';
import { rateSide, WEIGHTS } from './evaluate';
import { suitsNetwork, trainedNetwork } from './network';
import type { Position } from './types';

/** A judge, and how much is tried with it on the number to come. */
interface Method {
  readonly judge: Judge;
  /** How many first moves, and with how many paths each. */
  readonly rivals: number;
  readonly pathsEach: number;
  /** How much worse than the best a path may be. */
  readonly reach: number;
}

/** The paths kept at 5×5. More play no better. */
const WIDTH = 48;
/** Past this many, an even sample stands for all the numbers that may come. */
const MAX_DRAWS = 24;
/** What a path loses if a number has no place on it, and the game ends. */
const DEAD_END = 5;

/**
 * The best cells found for `numbers`, in order. It gives fewer where the game must end sooner, or
 * where `timeLeft` runs out before the last.
 */
export function search(
  position: Position,
  numbers: readonly number[],
  timeLeft: () => number,
): readonly number[] {
  const method = methodFor(position);
  const start = startPath(method.judge, position);
  // Each path costs more on a larger board, so fewer are kept.
  const width = Math.ceil(WIDTH * Math.min(1, (5 / position.size) ** 2));
  let best: Candidate[] = [];
  for (const number of numbers) {
    const next = extend(best.length ? followInTime(best, timeLeft) : [start], number, width);
    if (next.length) best = next;
    if (!next.length || timeLeft() <= 0) return best.length ? follow(best[0]).moves : [];
  }
  const rivals = groupByFirstMove(best, method);
  const winner = rivals.length > 1 ? bestOverDraws(rivals, position.max, timeLeft) : 0;
  return follow(rivals[winner][0]).moves;
}

/** The network is slower than the weighted sum, and gains little from trying more. */
function methodFor(position: Position): Method {
  return suitsNetwork(position)
    ? { judge: trainedNetwork(), rivals: 3, pathsEach: 4, reach: 1.5 }
    : {
        judge: { rate: rateSide, clear: WEIGHTS.clear },
        rivals: 4,
        pathsEach: 10,
        reach: Infinity,
      };
}

function* followInTime(best: readonly Candidate[], timeLeft: () => number): Iterable<Path> {
  for (const candidate of best) {
    yield follow(candidate);
    if (timeLeft() <= 0) return;
  }
}

function groupByFirstMove(best: readonly Candidate[], method: Method): Candidate[][] {
  const groups = new Map<number, Candidate[]>();
  for (const candidate of best) {
    if (candidate.worth < best[0].worth - method.reach) break;
    const move = candidate.from.moves[0] ?? candidate.cell;
    if (groups.size < method.rivals && !groups.has(move)) groups.set(move, []);
    const group = groups.get(move);
    if (group && group.length < method.pathsEach) group.push(candidate);
  }
  return [...groups.values()];
}

/**
 * One more number shows after the first move, so the later moves can still be chosen to suit it.
 * Each round tries one more path of every rival, and a round that the clock cuts short is dropped.
 */
function bestOverDraws(rivals: Candidate[][], max: number, timeLeft: () => number): number {
  const draws = sampleDraws(max);
  const worths = rivals.map(() => draws.map(() => -Infinity));
  const rounds = Math.max(...rivals.map((candidates) => candidates.length));
  let winner = 0;
  for (let round = 0; round < rounds; round++) {
    for (const [rival, candidates] of rivals.entries()) {
      if (round >= candidates.length) continue;
      if (timeLeft() <= 0) return winner;
      const path = follow(candidates[round]);
      worths[rival] = draws.map((number, draw) => {
        const worth = extend([path], number, 1)[0]?.worth ?? worthOf(path) - DEAD_END;
        return Math.max(worths[rival][draw], worth);
      });
    }
    const totals = worths.map((own) => own.reduce((sum, worth) => sum + worth));
    winner = totals.indexOf(Math.max(...totals));
  }
  return winner;
}

function sampleDraws(max: number): number[] {
  const count = Math.min(max, MAX_DRAWS);
  return range(count).map((index) => Math.ceil(((index + 0.5) * max) / count));
}
