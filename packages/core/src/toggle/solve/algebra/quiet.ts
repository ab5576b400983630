import type { Layout } from './equations';
import type { Lanes } from './lanes';
import type { Pace } from '../../../base/pace';
import { remembered } from './remembered';
import { quietSet, type System } from './system';
import { pick, vectorFor, type Vector } from './vector';

/** Quiet sets (those that change nothing) of presses that no other part's sets include. */
export interface Part {
  readonly lanes: Lanes;
  readonly layout: Layout;
  readonly presses: Int32Array;
  /** The period of each of `presses`. */
  readonly periods: Vector;
  /** Whether all periods are the modulus, and that is small enough for tables. */
  readonly even: boolean;
  /** Counts, one for each of `presses`. Each quiet set is one sum of their multiples. */
  readonly generators: Vector[];
  /** How many multiples of each generator take part in those sums. */
  readonly orders: number[];
  /** For each generator, a place in `presses` that no earlier one changes. */
  readonly leads: number[];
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
  readonly presses: Int32Array;
  readonly counts: Vector;
  readonly order: number;
  readonly lead: number;
}

const MAX_VISITS = 50_000_000;
const MAX_EVEN_MODULUS = 16;
const MAX_ENTRIES = 8_000_000;

/** Parts can be shortened one by one, which is what makes boards with many holes easy. */
export const quietSetsOf = /* @__PURE__ */ remembered((system: System, pace): QuietSets => {
  const { equations, lanes } = system;
  const { modulus, layout } = equations;
  const generators = listGenerators(system, pace);
  const leaders = generators.map((_, index) => index);
  const leaderOf = (index: number): number => {
    while (leaders[index] !== index) index = leaders[index] = leaders[leaders[index]];
    return index;
  };
  const owners = new Int32Array(equations.pressCount).fill(-1);
  generators.forEach(({ presses }, index) => {
    for (let at = 0; at < presses.length; at++) {
      const press = presses[at];
      if (owners[press] >= 0) leaders[leaderOf(owners[press])] = index;
      owners[press] = index;
    }
  });

  const groups = generators.map(() => ({ list: [] as number[], members: [] as Generator[] }));
  generators.forEach((generator, index) => groups[leaderOf(index)].members.push(generator));
  const places = owners.map((owner, press) =>
    owner < 0 ? -1 : groups[leaderOf(owner)].list.push(press) - 1,
  );
  const parts = groups
    .filter(({ members }) => members.length)
    .map(({ list, members }): Part => {
      const presses = Int32Array.from(list);
      const periods = pick(equations.periods, presses);
      return {
        lanes,
        layout,
        presses,
        periods,
        even: modulus <= MAX_EVEN_MODULUS && periods.every((period) => period === modulus),
        generators: members.map((member) => {
          const counts = vectorFor(modulus, presses.length);
          for (let at = 0; at < member.presses.length; at++) {
            counts[places[member.presses[at]]] = member.counts[at];
          }
          return counts;
        }),
        orders: members.map(({ order }) => order),
        leads: members.map(({ lead }) => places[lead]),
        setCount: members.reduce((product, { order }) => product * order, 1),
      };
    })
    .sort((a, b) => a.generators.length - b.generators.length);
  return { parts, complete: generators.length === system.quietPlaces.length };
});

function listGenerators(system: System, pace: Pace): Generator[] {
  const { pressCount: size, widest } = system.equations;
  const generators: Generator[] = [];
  const found = new Int32Array(size);
  let entries = 0;
  for (const at of system.quietPlaces) {
    if (entries > MAX_ENTRIES || generators.length * size > MAX_VISITS) break;
    const counts = quietSet(system, at);
    let length = 0;
    // Each press is written, and then kept or written over: a test would often be guessed wrong.
    for (let press = 0; press < size; press++) {
      found[length] = press;
      length += Number(counts[press] > 0);
    }
    const presses = found.slice(0, length);
    generators.push({
      presses,
      counts: pick(counts, presses),
      order: system.echelon.order(at),
      lead: system.chase.free[at],
    });
    entries += length;
    pace(size + length * widest);
  }
  return generators;
}
