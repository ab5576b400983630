import { runChase } from './chase';
import type { Lanes } from './lanes';
import type { Pace } from './pace';
import { remembered } from './remembered';
import type { System } from './system';

/** Quiet press sets (those that change nothing) on cells that no other part's sets include. */
export interface Part {
  readonly lanes: Lanes;
  readonly cols: number;
  readonly cells: Int32Array;
  /** Press counts, one for each of `cells`. Each quiet set is one sum of their multiples. */
  readonly generators: Uint8Array[];
  /** How many multiples of each generator take part in those sums. */
  readonly orders: number[];
  /** The product of `orders`. */
  readonly setCount: number;
}

export interface QuietSets {
  /** The smallest first. */
  readonly parts: Part[];
  /** False where there were too many generators to hold them all. */
  readonly complete: boolean;
}

interface Generator {
  readonly cells: Int32Array;
  readonly counts: Uint8Array;
  readonly order: number;
}

const MAX_CELL_VISITS = 50_000_000;
const MAX_ENTRIES = 8_000_000;

/** Parts can be shortened one by one, which is what makes boards with many holes easy. */
export const quietSetsOf = /* @__PURE__ */ remembered((system: System, pace): QuietSets => {
  const { graph, lanes, wiring } = system;
  const generators = listGenerators(system, pace);
  const leaders = generators.map((_, index) => index);
  const leaderOf = (index: number): number => {
    while (leaders[index] !== index) index = leaders[index] = leaders[leaders[index]];
    return index;
  };
  const owners = new Int32Array(graph.size).fill(-1);
  generators.forEach(({ cells }, index) => {
    for (const cell of cells) {
      if (owners[cell] >= 0) leaders[leaderOf(owners[cell])] = index;
      owners[cell] = index;
    }
  });

  const groups = generators.map(() => ({ cells: [] as number[], members: [] as Generator[] }));
  generators.forEach((generator, index) => groups[leaderOf(index)].members.push(generator));
  const places = owners.map((owner, cell) =>
    owner < 0 ? -1 : groups[leaderOf(owner)].cells.push(cell) - 1,
  );
  const parts = groups
    .filter(({ members }) => members.length)
    .map(({ cells, members }) => ({
      lanes,
      cols: wiring.cols,
      cells: Int32Array.from(cells),
      generators: members.map((member) => {
        const counts = new Uint8Array(cells.length);
        member.cells.forEach((cell, at) => (counts[places[cell]] = member.counts[at]));
        return counts;
      }),
      orders: members.map(({ order }) => order),
      setCount: members.reduce((product, { order }) => product * order, 1),
    }))
    .sort((a, b) => a.generators.length - b.generators.length);
  return { parts, complete: generators.length === system.quietPlaces.length };
});

function listGenerators(system: System, pace: Pace): Generator[] {
  const { size, widest } = system.graph;
  const generators: Generator[] = [];
  const found = new Int32Array(size);
  let entries = 0;
  for (const at of system.quietPlaces) {
    if (entries > MAX_ENTRIES || generators.length * size > MAX_CELL_VISITS) break;
    const counts = quietSet(system, at);
    let length = 0;
    for (let cell = 0; cell < size; cell++) if (counts[cell]) found[length++] = cell;
    const cells = found.slice(0, length);
    generators.push({
      cells,
      counts: counts.filter(Boolean),
      order: system.echelon.order(at),
    });
    entries += length;
    pace(size + length * widest);
  }
  return generators;
}

/** The quiet press set that leads at one of `quietPlaces`. */
export function quietSet({ chase, lanes, graph, echelon }: System, at: number): Uint8Array {
  return runChase(chase, lanes, new Uint16Array(graph.size), echelon.reduced(at));
}
