import { isLightsError } from '../../base/errors';
import { gcd } from '../rules/arithmetic';
import type { Graph } from '../solve/linear/graph';
import { buildModel, errorsOf, type Model } from '../solve/linear/model';
import { endStates, goalCells } from '../rules/rules';
import type { Equations } from '../solve/algebra/equations';
import { both, inTime, paceFor, type Pace } from '../../base/pace';
import { findPresses, quietSet } from '../solve/algebra/system';
import type { Vector } from '../solve/algebra/vector';
import type { Puzzle } from '../types';

/** Two solutions of one board are rivals. They differ by presses that leave a won board won. */
export interface Rivalry {
  readonly model: Model;
  /** Press counts whose sums are those differences. A deal must not depend on which ones they are. */
  readonly generators: Vector[];
}

/** A page waits for this work, which is never cached, so that it ends alike each time. */
const MAX_SOLVER_STEPS = 500_000_000;

/** Gives `undefined` where that is too much work. */
export function findRivalry(
  puzzle: Puzzle,
  graph: Graph,
  equations: Equations,
  overall: Pace,
): Rivalry | undefined {
  const pace = both(overall, paceFor(MAX_SOLVER_STEPS));
  // The solver counts little of its work on the judges' tables, which grows with the board.
  overall(100 * graph.pressCount);
  try {
    return inTime(() => {
      const model = buildModel(graph, equations, pace);
      pace(model.quietPlaces.length * graph.pressCount * 150);
      const generators = model.quietPlaces.map((at) => quietSet(model, at));
      // The least step from one won board to another makes all the others.
      for (const step of endStates(puzzle).filter((end) => end && equations.modulus % end === 0)) {
        const presses = findPresses(model, errorsOf(model, puzzle, goalCells(puzzle, step), 0));
        if (!presses) continue;
        generators.push(presses);
        break;
      }
      return { model, generators };
    });
  } catch (error) {
    if (isLightsError(error) && error.code === 'too-tangled') return undefined;
    throw error;
  }
}

/**
 * No board's shortest solution is longer than this, since none is longer than the mean of its
 * rivals. Over those, a press's count runs evenly through the steps of some divisor of its period.
 */
export function ceilingOf({ model, generators }: Rivalry): number {
  let twice = 0;
  model.equations.periods.forEach((period, press) => {
    const step = generators.reduce((divisor, counts) => gcd(divisor, counts[press]), period);
    // At worst the counts are step - 1, 2 × step - 1, and so on up to period - 1.
    twice += step - 1 + (period - 1);
  });
  return Math.floor(twice / 2);
}
