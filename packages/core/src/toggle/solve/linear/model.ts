// The solver's first stage, and the only one that knows what a puzzle is.
import { gcd, lcm } from '../../rules/arithmetic';
import type { Graph } from './graph';
import { modulusOf } from '../../rules/patterns';
import { endStates, picturesOf } from '../../rules/rules';
import { noErrors, type Equations, type Layout } from '../algebra/equations';
import type { Pace } from '../../../base/pace';
import { routeTo, type Route } from '../algebra/shorten';
import { buildSystem, type System } from '../algebra/system';
import { vectorFor, type Vector } from '../algebra/vector';
import type { Puzzle, Wiring } from '../../types';

/** A puzzle's system, and what its presses do to all cells, those with no equation too. */
export interface Model extends System {
  readonly graph: Graph;
}

export function buildModel(graph: Graph, equations: Equations, pace: Pace): Model {
  return { ...buildSystem(equations, pace), graph };
}

export function equationsOf(wiring: Wiring, graph: Graph, ignored: number[]): Equations {
  const { pressCount, cellCount, states, widest } = graph;
  const modulus = modulusOf(wiring);
  const { starts, targets, amounts, absent } =
    ignored.length || typeof wiring.states !== 'number' ? stretch(graph, modulus, ignored) : graph;
  const periods = vectorFor(modulus, pressCount).fill(1);
  for (let press = 0; press < pressCount; press++) {
    for (let at = starts[press]; at < starts[press + 1] && periods[press] < modulus; at++) {
      periods[press] = amounts ? lcm(periods[press], modulus / gcd(modulus, amounts[at])) : modulus;
    }
  }
  const layout = layoutOf(wiring);
  return {
    modulus,
    pressCount,
    cellCount,
    starts,
    targets,
    amounts,
    periods,
    states,
    absent,
    widest,
    layout,
  };
}

/** Stretches each cell to the modulus, and leaves out those that are ignored. */
function stretch(
  graph: Graph,
  modulus: number,
  ignored: number[],
): Pick<Equations, 'starts' | 'targets' | 'amounts' | 'absent'> {
  const absent = graph.absent.slice();
  for (const cell of ignored) absent[cell] = 1;
  const starts = new Int32Array(graph.starts.length);
  const targets = new Int32Array(graph.targets.length);
  const amounts = vectorFor(modulus, targets.length);
  let end = 0;
  for (let press = 0; press < graph.pressCount; press++) {
    for (let at = graph.starts[press]; at < graph.starts[press + 1]; at++) {
      const cell = graph.targets[at];
      if (absent[cell]) continue;
      targets[end] = cell;
      amounts[end++] = (graph.amounts?.[at] ?? 1) * (modulus / graph.states[cell]);
    }
    starts[press + 1] = end;
  }
  return { starts, targets, amounts: amounts.some((by) => by > 1) ? amounts : undefined, absent };
}

function layoutOf({ rows, cols, wrap, buttons }: Wiring): Layout {
  return {
    // Along the shorter side, which needs fewer free presses.
    pressAt: (index) =>
      cols > rows && !buttons ? (index % rows) * cols + Math.floor(index / rows) : index,
    // The first line must be free anyway. Freed at once, it sends the chase along lines, as the
    // processor's cache likes it, and not along diagonals.
    freeAtOnce: buttons ? 0 : Math.min(rows, cols) * (wrap ? 2 : 1),
    classOf: (press, stride) =>
      (Math.floor(press / cols) % stride) * stride + ((press % cols) % stride),
  };
}

/** The equations' right side: how far each cell is past its goal, stretched to the modulus. */
export function errorsOf(
  { equations }: System,
  puzzle: Puzzle,
  cells: ArrayLike<number>,
  endState: number,
): Vector {
  const { goal, holes } = puzzle;
  const [picture] = picturesOf(puzzle);
  const { modulus, states } = equations;
  const errors = noErrors(equations);
  const target = goal === 'on' ? 1 : endState;
  for (let cell = 0; cell < cells.length; cell++) {
    const error = cells[cell] - (picture ? (picture[cell] ?? cells[cell]) : target);
    errors[cell] = error + ((error >> 31) & states[cell]);
  }
  if (typeof puzzle.states !== 'number') {
    states.forEach((count, cell) => (errors[cell] *= modulus / count));
  }
  for (const hole of holes) errors[hole] = 0;
  return errors;
}

/** A first route to each won board that presses can reach. */
export function allRoutes(system: System, puzzle: Puzzle, ends = endStates(puzzle)): Route[] {
  const routes: Route[] = [];
  for (const endState of ends) {
    const route = routeTo(system, errorsOf(system, puzzle, puzzle.cells, endState));
    if (route) routes.push(route);
  }
  return routes;
}
