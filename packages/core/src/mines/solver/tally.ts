import { tooTangled, type Spend } from './budget';
import { buildGraph, type Graph } from './graph';
import type { Clue } from './position';
import { splitRegions, type Region } from './regions';

/** A region with its layouts counted. */
export interface Tally extends Region {
  readonly cellCount: number;
  /** The fewest mines that it can hold. */
  readonly fewest: number;
  /** The logarithm of its number of layouts with `fewest` mines, with one more, and so on. */
  readonly logCounts: readonly number[];
  readonly graph: Graph;
  /** `paths[offsets[node] + mines]` counts the layouts that reach a node with that many mines. */
  readonly paths: readonly number[];
  readonly offsets: readonly number[];
}

const MAX_PATH_COUNTS = 16_000_000;
// Far enough below the range of a float that `boxChances` loses nothing that matters.
const MAX_LAYOUTS = 1e270;

// prettier-ignore
const CHOOSE = [
  [1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1], [1, 5, 10, 10, 5, 1],
  [1, 6, 15, 20, 15, 6, 1], [1, 7, 21, 35, 35, 21, 7, 1], [1, 8, 28, 56, 70, 56, 28, 8, 1],
];

/** Counts each region of the clues. Gives a clue in place of that if no layout fits near it. */
export function tallyClues(clues: readonly Clue[], spend: Spend): Tally[] | Clue {
  const broken = clues.find(({ cells, mines }) => mines < 0 || mines > cells.length);
  if (broken) return broken;
  const tallies: Tally[] = [];
  const scratch = Array<undefined>(clues.length);
  for (const region of splitRegions(clues)) {
    const graph = buildGraph(clues, region.boxes, scratch, spend);
    if (!graph) return region.clues[0];
    tallies.push(countPaths(region, graph, spend));
  }
  return tallies;
}

function countPaths({ clues, boxes }: Region, graph: Graph, spend: Spend): Tally {
  const { edges, ends, fewest, most } = graph;
  const offsets: number[] = [];
  let length = 0;
  for (let node = 0; node < fewest.length; node++) {
    offsets.push(length - fewest[node]);
    length += most[node] - fewest[node] + 1;
  }
  if (length > MAX_PATH_COUNTS) tooTangled();
  const paths = zeros(length);
  paths[0] = 1;
  let cellCount = 0;
  for (let box = 0, edge = 0; box < boxes.length; box++) {
    const size = boxes[box].cells.length;
    cellCount += size;
    for (; edge < ends[box]; edge += 3) {
      const from = edges[edge];
      const ways = CHOOSE[size][edges[edge + 2]];
      const source = offsets[from];
      const target = offsets[edges[edge + 1]] + edges[edge + 2];
      for (let mines = fewest[from]; mines <= most[from]; mines++) {
        if ((paths[target + mines] += ways * paths[source + mines]) > MAX_LAYOUTS) tooTangled();
      }
      spend(most[from] - fewest[from] + 1);
    }
  }
  const last = fewest.length - 1;
  const logCounts: number[] = [];
  for (let at = offsets[last] + fewest[last]; at < length; at++) {
    logCounts.push(Math.log(paths[at]));
  }
  return { clues, boxes, cellCount, fewest: fewest[last], logCounts, graph, paths, offsets };
}

/**
 * The chance of a mine in a cell of each box. `logWeights` stands beside `logCounts`, and gives
 * the chance of each single layout.
 */
export function boxChances(tally: Tally, logWeights: readonly number[], spend: Spend): number[] {
  const { boxes, paths, offsets } = tally;
  const { edges, ends, fewest, most } = tally.graph;
  const onward = zeros(paths.length);
  logWeights.forEach((logWeight, extra) => {
    onward[paths.length - logWeights.length + extra] = fromLog(logWeight);
  });
  const chances = zeros(boxes.length);
  for (let box = boxes.length - 1, edge = edges.length - 3; box >= 0; box--) {
    const size = boxes[box].cells.length;
    let mined = 0;
    let clear = 0;
    for (const start = box ? ends[box - 1] : 0; edge >= start; edge -= 3) {
      const from = edges[edge];
      const placed = edges[edge + 2];
      const ways = CHOOSE[size][placed];
      const source = offsets[from];
      const target = offsets[edges[edge + 1]] + placed;
      let through = 0;
      for (let mines = fewest[from]; mines <= most[from]; mines++) {
        const weight = ways * onward[target + mines];
        onward[source + mines] += weight;
        if (paths[source + mines]) through += weight * paths[source + mines];
      }
      mined += through * placed;
      clear += through * (size - placed);
    }
    chances[box] = toChance(mined, clear);
  }
  spend(paths.length);
  return chances;
}

/** What is possible never rounds to 0. */
export function fromLog(log: number): number {
  return log === -Infinity ? 0 : Math.max(Math.exp(log), 1e-300);
}

/** Exactly 0 or 1 for a certain cell, and for no other. */
export function toChance(mined: number, clear: number): number {
  return clear ? Math.min(mined / (mined + clear), 1 - Number.EPSILON) : 1;
}

function zeros(length: number): number[] {
  // The fraction makes it an array of floats from the start.
  const list = [0.5];
  list[0] = 0;
  while (list.length < length) list.push(0);
  return list;
}
