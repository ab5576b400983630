import { range } from '../../grid';
import type { Change, Puzzle } from '../types';
import { inTime, type Pace } from './pace';
import { weightedSum, weightsAt } from './proof';
import { findSlip, type Addition } from './slip';
import { endStates, errorsOf, settle, type System } from './system';

/** States to add to cells. */
type Additions = readonly Addition[];

const MAX_WEIGHTS = 30_000_000;
const MAX_SEARCH_STEPS = 4_000_000;

/** The fewest changes found after which presses can reach the goal in one of `ends`. */
export function findRepair(
  system: System,
  puzzle: Puzzle,
  pace: Pace,
  ends = endStates(puzzle),
): Change[] {
  const errors = ends.map((endState) => errorsOf(puzzle, puzzle.cells, endState));
  let best = errors
    .map((list) => mendLeftovers(system, list))
    .sort((a, b) => a.length - b.length)[0];
  inTime(() => {
    for (const list of errors) {
      const slip = best.length > 1 && findSlip(system, list, pace);
      if (slip) best = [slip];
    }
    if (best.length > 2) searchSums(system, errors, best.length, pace, (fewer) => (best = fewer));
  });
  return best
    .map(([cell, amount]) => ({ cell, state: (puzzle.cells[cell] + amount) % puzzle.states }))
    .sort((a, b) => a.cell - b.cell);
}

/** Always works: change the cells that the nearest solution leaves wrong. */
function mendLeftovers(system: System, errors: Uint16Array): Additions {
  const { lanes, chase, effectsAt } = system;
  const row = settle(system, errors);
  return chase.leftovers.flatMap((cell, at) => {
    const error = lanes.get(row, effectsAt + at);
    return error ? [[cell, lanes.states - error] as const] : [];
  });
}

/**
 * A board is solvable when all the invariant sums of its errors are 0. This lists what one change
 * adds to those sums, then two changes and so on, and looks for two lists that cancel the errors.
 */
function searchSums(
  system: System,
  errors: Uint16Array[],
  toBeat: number,
  pace: Pace,
  onFewer: (additions: Additions) => void,
): void {
  const { echelon, effectsAt, graph } = system;
  const { states } = system.lanes;
  const places = range(echelon.width).filter((at) => at >= effectsAt && echelon.lead(at) > 1);
  if (places.length * graph.size * (states - 1) > MAX_WEIGHTS) return;
  const invariants = places.map((place) => {
    pace(graph.targets.length);
    return weightsAt(system, place);
  });
  // Sums are held as text, one character each, so that they can be keys.
  const spell = (sumAt: (index: number) => number): string => {
    pace(8 * places.length);
    return String.fromCharCode(...places.map((_, index) => sumAt(index) % states));
  };
  const wanted = errors.map((list) =>
    spell((index) => states - weightedSum(invariants[index], list, states)),
  );
  const reached = new Map<string, Additions>([[spell(() => 0), []]]);
  const note = (sums: string, additions: Additions): void => {
    if (reached.has(sums)) return;
    reached.set(sums, additions);
    for (const goal of wanted) {
      const rest = reached.get(spell((at) => states + goal.charCodeAt(at) - sums.charCodeAt(at)));
      const merged = rest && merge([...additions, ...rest], states);
      if (!merged || merged.length >= toBeat) continue;
      toBeat = merged.length;
      onFewer(merged);
    }
  };

  for (let cell = 0; cell < graph.size && toBeat > 2; cell++) {
    for (let amount = 1; amount < states; amount++) {
      note(
        spell((index) => amount * invariants[index][cell]),
        [[cell, amount]],
      );
    }
  }
  const singles = [...reached].slice(1);
  let steps = 0;
  // The map grows as it is read, so shorter lists come first.
  for (const [sums, additions] of reached) {
    if (!additions.length) continue;
    // Every repair of up to twice this many changes has been seen.
    if (toBeat <= 2 * additions.length + 1) return;
    for (const [more, [addition]] of singles) {
      if ((steps += places.length + 8) > MAX_SEARCH_STEPS) return;
      note(
        spell((index) => sums.charCodeAt(index) + more.charCodeAt(index)),
        [...additions, addition],
      );
    }
  }
}

function merge(additions: Additions, states: number): Additions {
  const amounts = new Map<number, number>();
  for (const [cell, amount] of additions) {
    amounts.set(cell, ((amounts.get(cell) ?? 0) + amount) % states);
  }
  return [...amounts].filter(([, amount]) => amount);
}
