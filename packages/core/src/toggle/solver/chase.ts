import type { Wiring } from '../types';
import type { Graph } from './graph';
import type { Lanes } from './lanes';
import type { Pace } from './pace';

/**
 * An order in which presses follow from each other. When all but one of the presses that touch a
 * cell are known, that cell fixes the last. When no cell is in that position, a press is left free.
 */
export interface Chase {
  readonly graph: Graph;
  readonly presses: Int32Array;
  /** The cell that fixes each of `presses`, or -1 for a free one. */
  readonly fixers: Int32Array;
  /** The cells that fix no press, the last to be settled first. As many as the free presses. */
  readonly leftovers: number[];
  /** How many presses touch each cell. */
  readonly touches: Uint16Array;
}

export function planChase(graph: Graph, { rows, cols, wrap }: Wiring): Chase {
  const { size, starts, targets, absent } = graph;
  const touches = new Uint16Array(size);
  // The XOR of a cell's unknown presses names the last one without any list of them.
  const unknownSum = new Int32Array(size);
  for (let press = 0; press < size; press++) {
    for (let at = starts[press], end = starts[press + 1]; at < end; at++) {
      touches[targets[at]]++;
      unknownSum[targets[at]] ^= press;
    }
  }
  const unknown = touches.slice();
  const known = absent.slice();
  const presses = new Int32Array(size);
  const fixers = new Int32Array(size);
  const leftovers: number[] = [];
  const ready = new Int32Array(size);
  let readyEnd = 0;
  for (let cell = 0; cell < size; cell++) {
    if (unknown[cell] === 1) ready[readyEnd++] = cell;
    else if (!unknown[cell] && !absent[cell]) leftovers.push(cell);
  }

  // The first line must be free anyway. Freed at once, it sends the chase along lines, as the
  // cache likes it, and not along diagonals.
  const firstLines = Math.min(rows, cols) * (wrap ? 2 : 1);
  let count = 0;
  for (let readyStart = 0, next = 0; next < size;) {
    const fixer = next >= firstLines && readyStart < readyEnd ? ready[readyStart++] : -1;
    let press;
    if (fixer >= 0) {
      if (!unknown[fixer]) continue;
      press = unknownSum[fixer];
    } else {
      // Free presses are taken along the shorter side, which needs fewer.
      press = cols > rows ? (next % rows) * cols + Math.floor(next / rows) : next;
      next++;
      if (known[press]) continue;
    }
    known[press] = 1;
    presses[count] = press;
    fixers[count++] = fixer;
    for (let at = starts[press], end = starts[press + 1]; at < end; at++) {
      const cell = targets[at];
      unknownSum[cell] ^= press;
      const left = --unknown[cell];
      if (left === 1) ready[readyEnd++] = cell;
      else if (!left && cell !== fixer) leftovers.push(cell);
    }
  }
  return {
    graph,
    presses: presses.subarray(0, count),
    fixers,
    leftovers: leftovers.reverse(),
    touches,
  };
}

/**
 * Presses so as to clear `errors` everywhere but in the leftovers, and gives the count for each
 * cell. `free` holds the counts of the free presses, the last first. `errors` is not kept reduced.
 */
export function runChase(
  { graph, presses, fixers, leftovers }: Chase,
  lanes: Lanes,
  errors: Uint16Array,
  free: Int32Array,
): Uint8Array {
  const { starts, targets } = graph;
  const { states } = lanes;
  const counts = new Uint8Array(graph.size);
  for (let step = 0, freeAt = leftovers.length; step < presses.length; step++) {
    const fixer = fixers[step];
    const value = fixer < 0 ? lanes.get(free, --freeAt) : errors[fixer] % states;
    if (!value) continue;
    const times = fixer < 0 ? value : states - value;
    const press = presses[step];
    counts[press] = times;
    for (let at = starts[press], end = starts[press + 1]; at < end; at++) {
      errors[targets[at]] += times;
    }
  }
  return counts;
}

/** Extends weights on the leftovers to all cells, so that no fixed press changes their sum. */
export function spreadWeights(chase: Chase, states: number, onLeftovers: Uint8Array): Uint8Array {
  const { graph, presses, fixers } = chase;
  const { starts, targets } = graph;
  const weights = new Uint8Array(graph.size);
  chase.leftovers.forEach((cell, index) => (weights[cell] = onLeftovers[index]));
  for (let step = presses.length - 1; step >= 0; step--) {
    if (fixers[step] < 0) continue;
    let sum = 0;
    for (let at = starts[presses[step]], end = starts[presses[step] + 1]; at < end; at++) {
      sum += weights[targets[at]];
    }
    weights[fixers[step]] = (states - (sum % states)) % states;
  }
  return weights;
}

/**
 * `spreadWeights` for every leftover at once. It tells `onFree` what one press less of each free
 * cell, the last first, does to the leftovers. A cell's vector is dropped after its last use, so
 * only a few rows of the board are held at a time.
 */
export function traceFreePresses(
  { graph, presses, fixers, leftovers, touches }: Chase,
  lanes: Lanes,
  pace: Pace,
  onFree: (effect: Int32Array) => void,
): void {
  const { starts, targets } = graph;
  const words = lanes.wordsFor(leftovers.length);
  const usesLeft = touches.slice();
  // Where a cell's vector stands in the pool. A leftover that has none yet holds -1 - its index.
  const places = new Int32Array(graph.size);
  leftovers.forEach((cell, index) => (places[cell] = -1 - index));
  const sources = new Int32Array(graph.widest + 4);
  const spare: number[] = [];
  let pool = new Int32Array(words * 4);
  let poolEnd = words; // The zero vector comes first.
  let wordsInUse = 0;
  const allocate = (): number => {
    if (spare.length) return spare.pop() as number;
    if (poolEnd === pool.length) {
      const old = pool;
      pool = new Int32Array(poolEnd * 2);
      pool.set(old);
    }
    return (poolEnd += words) - words;
  };

  for (let step = presses.length - 1; step >= 0; step--) {
    const fixer = fixers[step];
    const start = starts[presses[step]];
    const end = starts[presses[step] + 1];
    let count = 0;
    for (let at = start; at < end; at++) {
      const cell = targets[at];
      if (cell === fixer) continue;
      if (places[cell] < 0) {
        const index = -1 - places[cell];
        const place = (places[cell] = allocate());
        lanes.put(pool.subarray(place, place + words).fill(0), index, 1);
        wordsInUse = Math.max(wordsInUse, lanes.wordsFor(index + 1));
      }
      sources[count++] = places[cell];
    }
    sources[count] = sources[count + 1] = sources[count + 2] = sources[count + 3] = 0;
    const place = allocate();
    lanes.negatedSum(pool, place, sources, count, wordsInUse);
    if (fixer >= 0) places[fixer] = place;
    else {
      onFree(pool.subarray(place, place + words));
      spare.push(place);
    }
    for (let at = start; at < end; at++) {
      if (!--usesLeft[targets[at]]) spare.push(places[targets[at]]);
    }
    if (step % 256 === 255) pace(256 * (count + 1) * wordsInUse * lanes.bits);
  }
}
