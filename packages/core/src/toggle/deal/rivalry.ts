import { isLightsError } from '../../errors';
import { goalCells } from '../rules';
import { isIdle, type Graph } from '../solver/graph';
import { inTime, paceFor } from '../solver/pace';
import { quietSet } from '../solver/quiet';
import { buildSystem, endStates, errorsOf, findPresses, type System } from '../solver/system';
import type { Puzzle } from '../types';

/** Two solutions of one board are rivals. They differ by presses that leave a won board won. */
export interface Rivalry {
  readonly system: System;
  /** Press counts whose sums are those differences. A deal must not depend on which ones they are. */
  readonly generators: Uint8Array[];
}

/** A page waits for this work, which is never cached, so that it ends alike each time. */
const MAX_SOLVER_STEPS = 500_000_000;

/** Gives `undefined` where that is too much work. */
export function findRivalry(puzzle: Puzzle, graph: Graph): Rivalry | undefined {
  const pace = paceFor(MAX_SOLVER_STEPS);
  try {
    return inTime(() => {
      const system = buildSystem(puzzle, pace, graph);
      pace(system.quietPlaces.length * graph.size * 150);
      const generators = system.quietPlaces.map((at) => quietSet(system, at));
      // The least step from one won board to another makes all the others.
      for (const step of endStates(puzzle).filter((end) => end && puzzle.states % end === 0)) {
        const presses = findPresses(system, errorsOf(puzzle, goalCells(puzzle, step), 0));
        if (!presses) continue;
        generators.push(presses);
        break;
      }
      return { system, generators };
    });
  } catch (error) {
    if (isLightsError(error) && error.code === 'too-tangled') return undefined;
    throw error;
  }
}

/**
 * No board's shortest solution is longer than this, since none is longer than the mean of its
 * rivals. Over those, a cell's count runs evenly through the steps of some divisor of the states.
 */
export function ceilingOf({ system, generators }: Rivalry): number {
  const { graph, lanes } = system;
  const { states } = lanes;
  let twice = 0;
  for (let cell = 0; cell < graph.size; cell++) {
    if (isIdle(graph, cell)) continue;
    let step = states;
    for (const generator of generators) step = gcd(step, generator[cell]);
    // At worst the counts are step - 1, 2 × step - 1, and so on up to states - 1.
    twice += step - 1 + (states - 1);
  }
  return Math.floor(twice / 2);
}

function gcd(one: number, other: number): number {
  return other ? gcd(other, one % other) : one;
}
