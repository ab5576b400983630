import { range } from '../../../base/grid';
import { errorsOf, type Model } from '../linear/model';
import { endStates, goalCells, wasLit } from '../../rules/rules';
import { addMultiple, total, vectorFor, type Vector } from '../algebra/vector';
import { amountOn, isIdle, targetsOf, type Graph } from '../linear/graph';
import type { Pace } from '../../../base/pace';
import { remembered } from '../algebra/remembered';
import { countingFloor } from '../algebra/shorten';
import { findPresses } from '../algebra/system';
import type { Puzzle } from '../../types';
import { fewQuietSets } from './plans';

/** The end states whose won board can follow a press of a lit cell. */
export function reachableEnds({ graph }: Model, puzzle: Puzzle): number[] {
  return endStates(puzzle).filter((endState) =>
    goalCells(puzzle, endState).some(
      (state, cell) =>
        !isIdle(graph, cell) &&
        (puzzle.goal[cell] === null ||
          wasLit(state, amountOn(graph, cell, cell), graph.states[cell])),
    ),
  );
}

/** Two states and no ignored cell, where each press flips its own cell, and cells touch each other both ways or not. */
export const isMutual = /* @__PURE__ */ remembered(({ graph, equations }: Model) => {
  const { cellCount: size, starts, absent } = graph;
  return (
    equations.modulus === 2 &&
    equations.absent === absent &&
    starts[size] * graph.widest < 1e8 &&
    range(size).every(
      (cell) =>
        absent[cell] ||
        (amountOn(graph, cell, cell) &&
          targetsOf(graph, cell).every((other) => amountOn(graph, other, cell))),
    )
  );
});

/** Gives, for any board, a length that no lit-only solution can beat. It is 0 only for a win. */
export function lowerBound(
  model: Model,
  puzzle: Puzzle,
  ends: number[],
  pace: Pace,
): (cells: number[]) => number {
  const { graph } = model;
  const { modulus, periods } = model.equations;
  const { sets, complete } = fewQuietSets(model, pace);
  const mutual = puzzle.litOnly && isMutual(model, pace);
  const goals = ends.map((endState) => goalCells(puzzle, endState));
  const presses = vectorFor(modulus, graph.pressCount);
  return (cells) => {
    let best = Infinity;
    ends.forEach((endState, index) => {
      const errors = errorsOf(model, puzzle, cells, endState);
      pace(200 + graph.cellCount * (complete ? sets.length + 4 * graph.widest : 2));
      if (!complete) best = Math.min(best, countingFloor(model, errors));
      const first = complete && findPresses(model, errors);
      if (!first) return;
      for (const set of sets) {
        presses.set(first);
        addMultiple(presses, set, 1, periods);
        const length = total(presses);
        if (length >= best) continue;
        best = Math.min(best, length + (mutual ? 2 * detours(graph, presses, goals[index]) : 0));
      }
    });
    return best;
  };
}

/**
 * How many presses outside `needed` a solution on mutual rules must make, at least. Count the pairs
 * of needed cells that touch, and the needed cells that end lit. Pressing a lit cell that is needed
 * keeps the parity of that count, within its cluster too; pressing any other lit cell changes it;
 * and it ends at 0. So each odd cluster needs such a press beside it. Uses `needed` up.
 */
function detours({ starts, targets, widest }: Graph, needed: Vector, goal: number[]): number {
  const SEEN = 2;
  let oddClusters = 0;
  for (let first = 0; first < needed.length; first++) {
    if (needed[first] !== 1) continue;
    needed[first] = SEEN;
    let count = 0;
    for (const stack = [first]; stack.length;) {
      const cell = stack.pop() as number;
      count += goal[cell];
      for (let at = starts[cell]; at < starts[cell + 1]; at++) {
        const other = targets[at];
        if (needed[other] && other > cell) count++;
        if (needed[other] !== 1) continue;
        needed[other] = SEEN;
        stack.push(other);
      }
    }
    oddClusters += count % 2;
  }
  const least = oddClusters && Math.ceil(oddClusters / Math.max(1, widest - 1));
  return least + ((least + oddClusters) % 2);
}
