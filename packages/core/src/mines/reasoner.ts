import { range } from '../base/grid';
import type { Around } from './cells';

export const UNKNOWN = 0;
/** Safe, with a number that has not been read. */
export const SAFE = 1;
export const MINE = 2;
export const OPEN = 3;

export interface Reasoner {
  /** `UNKNOWN`, `SAFE`, `MINE` or `OPEN` for each cell. */
  readonly known: Int8Array;
  /** For each open cell, how many of its neighbours are unknown. */
  readonly unknown: Int8Array;
  /** For each open cell, how many mines those neighbours hold. */
  readonly need: Int8Array;
  /** Takes in the number of a safe cell. */
  read(cell: number, number: number): void;
  /** Has an open cell looked at, once its `unknown` and `need` are set. */
  queue(cell: number): void;
  /** Decides an unknown cell: 1 for a mine, 0 for safe. */
  settle(cell: number, mine: number): void;
  /** Takes one step, the easiest first. False when none is left. */
  advance(): boolean;
}

/** Reasons as a player does: from one number, and failing that from two that share cells. */
export function createReasoner(
  size: number,
  around: Around,
  onSettle: (cell: number, mine: number) => void,
): Reasoner {
  const [known, unknown, need, shared, waiting] = range(5).map(() => new Int8Array(size));
  const singles: number[] = [];
  const pairs: number[] = [];

  const queue = (cell: number): void => {
    if (!unknown[cell]) return;
    if (!need[cell] || need[cell] === unknown[cell]) singles.push(cell);
    else if (!waiting[cell]) {
      waiting[cell] = 1;
      pairs.push(cell);
    }
  };

  const read = (cell: number, number: number): void => {
    let count = 0;
    for (const step of around(cell)) {
      if (!known[cell + step]) count++;
      else if (known[cell + step] === MINE) number--;
    }
    known[cell] = OPEN;
    unknown[cell] = count;
    need[cell] = number;
    queue(cell);
  };

  const settle = (cell: number, mine: number): void => {
    known[cell] = SAFE + mine;
    for (const step of around(cell)) {
      if (known[cell + step] !== OPEN) continue;
      unknown[cell + step]--;
      need[cell + step] -= mine;
      queue(cell + step);
    }
    onSettle(cell, mine);
  };

  const settleAround = (cell: number, mine: number, apartFrom = -1): void => {
    for (const step of around(cell)) {
      const next = cell + step;
      if (known[next] || (apartFrom >= 0 && around(apartFrom).includes(next - apartFrom))) continue;
      settle(next, mine);
    }
  };

  // If `high` needs as many more mines than `low` as it has cells of its own, those are all mines,
  // and the cells that only `low` has are safe.
  const compare = (high: number, low: number, both: number): boolean => {
    if (need[high] - need[low] !== unknown[high] - both) return false;
    settleAround(high, 1, low);
    settleAround(low, 0, high);
    return true;
  };

  const tryPairs = (cell: number): void => {
    const others: number[] = [];
    for (const step of around(cell)) {
      if (known[cell + step]) continue;
      for (const onward of around(cell + step)) {
        const other = cell + step + onward;
        if (known[other] === OPEN && !shared[other]++) others.push(other);
      }
    }
    let found = false;
    for (const other of others) {
      const both = shared[other];
      shared[other] = 0;
      found ||=
        unknown[cell] + unknown[other] > 2 * both &&
        (compare(cell, other, both) || compare(other, cell, both));
    }
    if (found) queue(cell);
  };

  const advance = (): boolean => {
    const single = singles.length;
    const cell = (single ? singles : pairs).pop();
    if (cell === undefined) return false;
    if (!single) waiting[cell] = 0;
    if (unknown[cell]) {
      if (single) settleAround(cell, need[cell] ? 1 : 0);
      else tryPairs(cell);
    }
    return true;
  };

  return { known, unknown, need, read, queue, settle, advance };
}
