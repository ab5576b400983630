import { range } from '../../base/grid';
import { createRandom } from '../../base/random';
import { EXPLODED } from '../cells';
import { unknownAround, type Position } from './position';

const MAX_STEPS = 4_000_000;

export interface Ending {
  readonly cell: number;
  /** The share of the layouts that perfect play wins. */
  readonly winChance: number;
}

/**
 * The cell that wins most of `layouts` under perfect play, by a search of every line; or
 * `undefined` if that takes too many steps.
 */
export function searchEndgame(
  position: Position,
  cells: readonly number[],
  layouts: readonly (readonly number[])[],
): Ending | undefined {
  // shows[at][layout]: what cells[at] would show, less the mines that are known.
  const shows = cells.map((cell, at) => {
    const near = unknownAround(position, cell)
      .map((other) => cells.indexOf(other))
      .filter((index) => index >= 0);
    return layouts.map((layout) => {
      if (layout[at]) return EXPLODED;
      let mines = 0;
      for (const index of near) mines += layout[index];
      return mines;
    });
  });
  // A set of layouts is remembered by the sum of their marks.
  const random = createRandom(0);
  const marks = layouts.map(() => random.below(2 ** 32) * 256 + random.below(256));
  const remembered = new Map<number, number>();
  let steps = 0;
  let bestAt = -1;

  const split = (set: readonly number[], at: number): number[][] => {
    const shown = shows[at];
    const parts: number[][] = [];
    const partOf = [-1, -1, -1, -1, -1, -1, -1, -1, -1];
    for (const layout of set) {
      const number = shown[layout];
      if (number === EXPLODED) continue;
      if (partOf[number] < 0) partOf[number] = parts.push([layout]) - 1;
      else parts[partOf[number]].push(layout);
    }
    steps += set.length + 20;
    return parts;
  };

  /**
   * How many of `set` perfect play wins, if that is more than `floor`; if not, only a bound on it.
   * Only the cells in `live` can still tell anything.
   */
  const wins = (set: readonly number[], live: readonly number[], floor: number): number => {
    if (set.length === 1 || steps > MAX_STEPS) return 1;
    let key = 0;
    for (const layout of set) key += marks[layout];
    // A bound is remembered as a negative number.
    const known = remembered.get(key) ?? -set.length;
    if (known > 0 || -known <= floor) return Math.abs(known);
    const found = search(set, live, floor);
    remembered.set(key, found > floor ? found : -found);
    return found;
  };

  const winsAfter = (parts: number[][], live: readonly number[], floor: number): number => {
    let hope = 0;
    for (const part of parts) hope += part.length;
    for (const part of parts) {
      if (hope <= floor) break;
      const others = hope - part.length;
      hope = others + wins(part, live, floor - others);
    }
    return hope;
  };

  const search = (set: readonly number[], live: readonly number[], floor: number): number => {
    const telling: number[] = [];
    // Each is survivors × cells.length + at, in falling order.
    const ranked: number[] = [];
    for (const at of live) {
      const shown = shows[at];
      let numbers = 0;
      let survivors = 0;
      for (const layout of set) {
        if (shown[layout] === EXPLODED) continue;
        numbers |= 1 << shown[layout];
        survivors++;
      }
      steps += set.length;
      if (!(numbers & (numbers - 1))) continue;
      // A safe cell that tells something costs nothing, so no other move can be better.
      if (survivors === set.length) return winsAfter(split(set, at), live, floor);
      telling.push(at);
      const rank = survivors * cells.length + at;
      let slot = ranked.length;
      for (; slot && ranked[slot - 1] < rank; slot--) ranked[slot] = ranked[slot - 1];
      ranked[slot] = rank;
    }
    // Where no cell tells anything, all that is left is to pick one layout.
    let best = 1;
    for (const rank of ranked) {
      const at = rank % cells.length;
      const survivors = (rank - at) / cells.length;
      const toBeat = Math.max(best, floor);
      if (survivors <= toBeat) return Math.max(best, survivors);
      const hope = winsAfter(split(set, at), telling, toBeat);
      if (hope <= best) continue;
      best = hope;
      if (set.length === layouts.length) bestAt = at;
    }
    return best;
  };

  const winChance = search(range(layouts.length), range(cells.length), 0) / layouts.length;
  if (steps > MAX_STEPS) return undefined;
  if (bestAt >= 0) return { cell: cells[bestAt], winChance };
  const deaths = shows.map((shown) => shown.filter((number) => number === EXPLODED).length);
  return { cell: cells[deaths.indexOf(Math.min(...deaths))], winChance };
}
