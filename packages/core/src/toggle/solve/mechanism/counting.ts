import { giveUp, inTime, type Pace } from '../../../base/pace';
import type { Machine } from '../ordered/machine';
import type { Finding } from '../ordered/search';
import { findOrders } from './order';
import { eachSolution, MAX_TOTAL, totalsFor, type Totals } from './totals';

/** How many runs a shortest solution may have. With `'few'`, it is kept where `pace` stops the search. */
export type Runs = 'fewest' | 'few' | 'any';

/**
 * For moves that only add, to cells of which some stop. Algebra gives how often to make each move,
 * the lowest totals first, and the first total that can be put in an allowed order is the shortest.
 */
export function byCounting(machine: Machine, cells: number[], wanted: Runs, pace: Pace): Finding {
  const systems = machine.goals.flatMap((goal) => totalsFor(machine, cells, goal, pace) ?? []);
  const eachOf = (total: number, pace: Pace, visit: (counts: Int32Array) => void): void => {
    for (const system of systems) {
      eachSolution(system, total, total, pace, (counts) => {
        visit(counts);
        return total;
      });
    }
  };
  const isUnique = (total: number, pace: Pace): boolean => {
    const tallies = new Set<string>();
    eachOf(total, pace, (counts) => {
      const tally = counts.map(() => 0);
      counts.forEach((count, move) => (tally[machine.sameAs[move]] += count));
      if (tallies.size < 2)
        findOrders(machine, cells, counts, Infinity, pace, () => tallies.add(`${tally}`));
    });
    return tallies.size === 1;
  };

  const ceiling = systems.reduce((most, system) => Math.max(most, system.most.at(-1) as number), 0);
  for (let least = 1; ;) {
    // A shortest solution meets no board twice.
    const total = lowestTotal(systems, least, Math.min(ceiling, machine.boardCount), pace);
    if (total === undefined) return { proof: { type: 'totals' } };
    let best: number[] | undefined;
    let fewest = Infinity;
    const isDone = inTime(() => {
      eachOf(total, pace, (counts) =>
        findOrders(machine, cells, counts, fewest, pace, (moves, runs) => {
          [best, fewest] = [moves, runs];
          if (wanted === 'any') giveUp();
        }),
      );
      return true;
    });
    if (best && (isDone || wanted !== 'fewest'))
      return { moves: best, isUnique: (pace) => isUnique(total, pace) };
    if (!isDone) giveUp();
    least = total + 1;
  }
}

/** Looks among low totals first, since a narrow box is soon searched. */
function lowestTotal(
  systems: Totals[],
  least: number,
  ceiling: number,
  pace: Pace,
): number | undefined {
  for (let span = 64; least <= ceiling; span *= 4) {
    let limit = Math.min(least + span, ceiling);
    if (limit > MAX_TOTAL) giveUp();
    let lowest: number | undefined;
    for (const system of systems) {
      eachSolution(system, least, limit, pace, (_, total) => (limit = (lowest = total) - 1));
    }
    if (lowest !== undefined) return lowest;
    least = limit + 1;
  }
  return undefined;
}
