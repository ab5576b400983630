import { amountAt, type Equations } from './equations';
import type { Lanes } from './lanes';
import type { Pace } from '../../../base/pace';
import { vectorFor, type Vector } from './vector';

/**
 * An order in which presses follow from each other. When all but one of the presses that touch a
 * cell are known, and that one advances it by one, the cell fixes it. When no cell is in that
 * position, a press is left free.
 */
export interface Chase {
  readonly equations: Equations;
  readonly presses: Int32Array;
  /** The cell that fixes each of `presses`, or -1 for a free one. */
  readonly fixers: Int32Array;
  /** The free presses, the last first. */
  readonly free: number[];
  /** The cells that fix no press, the last to be settled first. */
  readonly leftovers: number[];
  /** How many presses touch each cell. */
  readonly touches: Uint16Array;
}

export function planChase(equations: Equations): Chase {
  const { pressCount, cellCount, starts, targets, amounts, periods, absent, layout } = equations;
  const touches = new Uint16Array(cellCount);
  // The XOR of a cell's unknown presses names the last one without any list of them.
  const unknownSum = new Int32Array(cellCount);
  const known = new Uint8Array(pressCount);
  for (let press = 0; press < pressCount; press++) {
    if (periods[press] === 1) known[press] = 1;
    for (let at = starts[press], end = starts[press + 1]; at < end; at++) {
      touches[targets[at]]++;
      unknownSum[targets[at]] ^= press;
    }
  }
  const unknown = touches.slice();
  const presses = new Int32Array(pressCount);
  const fixers = new Int32Array(pressCount);
  const free: number[] = [];
  const leftovers: number[] = [];
  const ready = new Int32Array(cellCount);
  let readyEnd = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    if (unknown[cell] === 1) ready[readyEnd++] = cell;
    else if (!unknown[cell] && !absent[cell]) leftovers.push(cell);
  }

  let count = 0;
  for (let readyStart = 0, next = 0; next < pressCount;) {
    const fixer = next >= layout.freeAtOnce && readyStart < readyEnd ? ready[readyStart++] : -1;
    let press;
    if (fixer >= 0) {
      if (!unknown[fixer]) continue;
      press = unknownSum[fixer];
      if (amounts && amountAt(equations, press, fixer) !== 1) continue;
    } else {
      press = layout.pressAt(next++);
      if (known[press]) continue;
      free.push(press);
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
    equations,
    presses: presses.subarray(0, count),
    fixers,
    free: free.reverse(),
    leftovers: leftovers.reverse(),
    touches,
  };
}

/**
 * Presses so as to clear `errors` everywhere but in the leftovers, and gives the count of each
 * press. `row` holds the free presses' counts, stretched. `errors` is not kept reduced.
 */
export function runChase(
  { equations, presses, fixers, free }: Chase,
  lanes: Lanes,
  errors: Vector,
  row: Int32Array,
): Vector {
  const { starts, targets, amounts, periods, modulus } = equations;
  const counts = vectorFor(modulus, equations.pressCount);
  for (let step = 0, freeAt = free.length; step < presses.length; step++) {
    const fixer = fixers[step];
    const value = fixer < 0 ? lanes.get(row, --freeAt) : errors[fixer] % modulus;
    if (!value) continue;
    const press = presses[step];
    const times = fixer < 0 ? (value * periods[press]) / modulus : modulus - value;
    counts[press] = times;
    const end = starts[press + 1];
    if (amounts) {
      for (let at = starts[press]; at < end; at++) {
        errors[targets[at]] += (times * amounts[at]) % modulus;
      }
    } else for (let at = starts[press]; at < end; at++) errors[targets[at]] += times;
  }
  return counts;
}

/**
 * One pass back through the chase. It tells `onFree` what one less of each free
 * press, the last first, does to the leftovers. A cell's vector is dropped after its last use, so
 * only a few rows of the board are held at a time.
 */
export function traceFreePresses(
  { equations, presses, fixers, leftovers, touches }: Chase,
  lanes: Lanes,
  pace: Pace,
  onFree: (effect: Int32Array) => void,
): void {
  const { starts, targets, amounts } = equations;
  const words = lanes.wordsFor(leftovers.length);
  const usesLeft = touches.slice();
  // Where a cell's vector stands in the pool. A leftover that has none yet holds -1 - its index.
  const places = new Int32Array(equations.cellCount);
  leftovers.forEach((cell, index) => (places[cell] = -1 - index));
  const sources = new Int32Array(equations.widest + 4);
  const spare: number[] = [];
  let pool = new Int32Array(words * 4);
  let poolEnd = words; // The zero vector comes first.
  let wordsInUse = 0;
  // The steps between two reports to `pace`.
  const stride = equations.widest > 100 ? 8 : 256;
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
    if (amounts) {
      const sum = pool.subarray(place, place + words).fill(0);
      for (let at = start; at < end; at++) {
        if (targets[at] === fixer) continue;
        lanes.subtract(sum, pool.subarray(places[targets[at]]), amounts[at], wordsInUse);
      }
    } else lanes.negatedSum(pool, place, sources, count, wordsInUse);
    if (fixer >= 0) places[fixer] = place;
    else {
      onFree(pool.subarray(place, place + words));
      spare.push(place);
    }
    for (let at = start; at < end; at++) {
      if (!--usesLeft[targets[at]]) spare.push(places[targets[at]]);
    }
    if (step % stride === stride - 1) pace(stride * (count + 1) * wordsInUse * lanes.bits);
  }
}
