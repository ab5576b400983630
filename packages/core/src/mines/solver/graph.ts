import { tooTangled, type Spend } from './budget';
import type { Clue } from './position';
import type { Box } from './regions';

/**
 * Every layout of a region, as the paths from node 0 to the last node. Each step fills one box.
 * Partial layouts that leave the clues needing the same meet in one node, so a long frontier with
 * billions of layouts takes a few hundred nodes.
 */
export interface Graph {
  /** Three numbers an edge: from, to, and the mines that it puts in its box. */
  readonly edges: readonly number[];
  /** For each box, where its edges end. */
  readonly ends: readonly number[];
  /** For each node, the fewest and the most mines on a path to it. */
  readonly fewest: readonly number[];
  readonly most: readonly number[];
}

/** A digit of a node's key, which holds what a half-filled clue still needs. */
interface Digit {
  readonly place: number;
  readonly base: number;
  /** The clue's cells that are not yet filled. The digit is free again at 0. */
  room: number;
}

const MAX_EDGES = 3_000_000;

/** Gives `undefined` if no layout fits. `digitOf` is scratch room, a slot for each clue. */
export function buildGraph(
  clues: readonly Clue[],
  boxes: readonly Box[],
  digitOf: (Digit | undefined)[],
  spend: Spend,
): Graph | undefined {
  const edges: number[] = [];
  const ends: number[] = [];
  const keys = [0];
  const fewest = [0];
  const most = [0];
  const digits: Digit[] = [];
  let nextPlace = 1;

  const takeDigit = ({ mines, cells }: Clue): Digit => {
    let digit = digits.find(({ room, base }) => !room && base > mines);
    if (!digit) {
      digit = { place: nextPlace, base: mines + 1, room: 0 };
      digits.push(digit);
      if ((nextPlace *= digit.base) > 2 ** 52) tooTangled();
    }
    digit.room = cells.length;
    return digit;
  };

  let layerStart = 0;
  for (const box of boxes) {
    const size = box.cells.length;
    const touched: Digit[] = [];
    let entering = 0;
    let perMine = 0;
    for (const clue of box.clues) {
      let digit = digitOf[clue];
      if (!digit) {
        digit = digitOf[clue] = takeDigit(clues[clue]);
        entering += digit.place * clues[clue].mines;
      }
      perMine += digit.place;
      touched.push(digit);
    }
    for (const digit of touched) digit.room -= size;

    const layerEnd = keys.length;
    // A scan beats a map on the few nodes that most layers have.
    const nodeOf = layerEnd - layerStart > 12 ? new Map<number, number>() : undefined;
    for (let from = layerStart; from < layerEnd; from++) {
      const key = keys[from] + entering;
      let low = 0;
      let high = size;
      for (const { place, base, room } of touched) {
        const above = Math.floor(key / place);
        const need = above - Math.floor(above / base) * base;
        if (need < high) high = need;
        if (need - room > low) low = need - room;
      }
      for (let mines = low; mines <= high; mines++) {
        const nextKey = key - mines * perMine;
        let to = nodeOf ? (nodeOf.get(nextKey) ?? -1) : keys.indexOf(nextKey, layerEnd);
        if (to < 0) {
          to = keys.push(nextKey) - 1;
          nodeOf?.set(nextKey, to);
          fewest.push(fewest[from] + mines);
          most.push(most[from] + mines);
        } else {
          fewest[to] = Math.min(fewest[to], fewest[from] + mines);
          most[to] = Math.max(most[to], most[from] + mines);
        }
        edges.push(from, to, mines);
      }
      spend(10);
      if (edges.length > 3 * MAX_EDGES) tooTangled();
    }
    if (keys.length === layerEnd) return undefined;
    ends.push(edges.length);
    layerStart = layerEnd;
  }
  return { edges, ends, fewest, most };
}
