import { modulo } from '../../../base/grid';
import { giveUp, type Pace } from '../../../base/pace';
import { longestRun, type Machine } from '../ordered/machine';

/** Each is one call deeper. */
const MAX_RUNS = 2000;
/** More runs than any order has. Unlike `Infinity`, it keeps the search in small integers. */
const NEVER = 2 ** 24;
const MAX_REMEMBERED = 1_000_000;

/**
 * For moves that only add: looks for orders in which each is made `counts` times and the rules allow
 * them all, and reports each that has fewer runs than the last, and than `toBeat`. It goes depth
 * first by whole runs, and remembers how many runs each rest of the counts is known to need.
 */
export function findOrders(
  machine: Machine,
  cells: number[],
  counts: ArrayLike<number>,
  toBeat: number,
  pace: Pace,
  onBetter: (moves: number[], runs: number) => void,
): void {
  const used: { move: number; left: number; longest: number; weight: number }[] = [];
  let restCount = 1;
  let fewest = 0;
  machine.moves.forEach(({ add }, move) => {
    const left = counts[move];
    if (!left) return;
    const longest = Math.min(left, longestRun(add));
    used.push({ move, left, longest, weight: restCount });
    restCount *= left + 1;
    fewest += Math.ceil(left / longest);
  });
  pace(10 * counts.length);
  if (fewest >= toBeat || !addsUpToWin(machine, cells, counts)) return;

  const room = restCount <= Number.MAX_SAFE_INTEGER ? MAX_REMEMBERED : 0;
  const needs = new Map<number, number>();
  const board = machine.pack(cells);
  /** A move and how often it is made, for each run of the order that was found, from the last back. */
  let runs: [move: number, times: number][] = [];

  /** Gives how many runs the rest takes if that is within `budget`, or else a number that it cannot beat. */
  const visit = (key: number, least: number, budget: number): number => {
    if (!least) return 0;
    const known = needs.get(key) ?? least;
    if (known > budget) return known;
    let need = NEVER;
    for (let at = 0; at < used.length; at++) {
      const each = used[at];
      const { move, left, longest, weight } = each;
      if (!left) continue;
      const most = machine.timesAllowed(board, move, left);
      pace(machine.cost * (1 + most));
      const others = least - Math.ceil(left / longest);
      for (let times = most; times; times--) {
        const after = others + Math.ceil((left - times) / longest);
        if (after >= budget) {
          need = Math.min(need, after + 1);
          break;
        }
        machine.add(board, move, times);
        each.left = left - times;
        const taken = 1 + visit(key + times * weight, after, budget - 1);
        each.left = left;
        machine.add(board, move, -times);
        if (taken <= budget) return runs.push([move, times]);
        need = Math.min(need, taken);
      }
    }
    if (needs.size < room) needs.set(key, need);
    return need;
  };

  for (let budget = Math.min(toBeat - 1, MAX_RUNS); ; runs = []) {
    const taken = visit(0, fewest, budget);
    if (taken > budget) {
      if (budget === MAX_RUNS && taken < NEVER) giveUp();
      return;
    }
    const moves: number[] = [];
    for (const [move, times] of runs.reverse())
      for (let made = 0; made < times; made++) moves.push(move);
    onBetter(moves, taken);
    budget = taken - 1;
  }
}

function addsUpToWin(machine: Machine, cells: number[], counts: ArrayLike<number>): boolean {
  const sums = cells.slice();
  machine.moves.forEach(({ add }, move) => {
    for (const { cell, by } of add) sums[cell] += by * counts[move];
  });
  const last = machine.fields.map(({ states }, cell) => modulo(sums[cell], states));
  if (machine.fields.some(({ stops }, cell) => stops && last[cell] !== sums[cell])) return false;
  const board = machine.pack(last);
  return machine.isWon(board) && !machine.isForbidden(board);
}
