import { range } from '../../../base/grid';
import { weightedSum, weightsAgainst, weightsAt } from './invariants';
import { inTime, type Pace } from '../../../base/pace';
import { settle, type System } from './system';
import type { Vector } from './vector';

/** Advance this cell by so many of its own states. */
export type Addition = readonly [cell: number, amount: number];
export type Repair = readonly Addition[];

/** A board can be solved when, for one of its ends, changes add just the `wanted` sums. */
interface Sums {
  readonly wanted: number[][];
  /** Each single change that adds anything, in order of cells. */
  readonly singles: { readonly addition: Addition; readonly sums: number[] }[];
  add(one: number[], other: number[], sign: 1 | -1): number[];
}

const MAX_WEIGHTS = 30_000_000;
const MAX_SEARCH_STEPS = 4_000_000;

/** The fewest changes found after which presses can clear one of the lists of `errors`. */
export function findRepair(system: System, errors: Vector[], pace: Pace): Repair {
  let [best] = errors
    .map((list) => mendLeftovers(system, list))
    .sort((a, b) => a.length - b.length);
  inTime(() => {
    for (const list of errors) {
      const [slip] = best.length > 1 ? slipsIn(system, list, pace) : [];
      if (slip) best = [slip];
    }
    const sums = best.length > 2 && sumsOf(system, errors, pace);
    if (sums) searchSums(system, sums, best.length, pace, (fewer) => (best = fewer));
  });
  return best;
}

/** Every repair of `count` changes, where none has fewer. One may come more than once. */
export function* repairsOf(
  system: System,
  errors: Vector[],
  count: number,
  pace: Pace,
): Generator<Repair> {
  if (count === 1) {
    for (const list of errors) for (const slip of slipsIn(system, list, pace)) yield [slip];
    return;
  }
  const table = sumsOf(system, errors, pace);
  if (!table) return;
  const { singles, wanted, add } = table;
  const bySums = new Map<string, Addition[]>(singles.map(({ sums }) => [sums.join(), []]));
  for (const { sums, addition } of singles) bySums.get(sums.join())?.push(addition);
  function* extend(chosen: Repair, missing: number[], from: number): Generator<Repair> {
    const lastCell = chosen.at(-1)?.[0] ?? -1;
    if (chosen.length === count - 1) {
      for (const last of bySums.get(missing.join()) ?? []) {
        if (last[0] > lastCell) yield [...chosen, last];
      }
      return;
    }
    for (let at = from; at < singles.length; at++) {
      const { addition, sums } = singles[at];
      if (addition[0] === lastCell) continue;
      yield* extend([...chosen, addition], add(missing, sums, -1), at + 1);
    }
  }
  for (const sums of wanted) yield* extend([], sums, 0);
}

/** Always works: change the cells that the nearest solution leaves wrong. */
function mendLeftovers(system: System, errors: Vector): Repair {
  const { lanes, chase, effectsAt } = system;
  const { modulus, states } = system.equations;
  const row = settle(system, errors);
  return chase.leftovers.flatMap((cell, at): Repair => {
    const error = lanes.get(row, effectsAt + at);
    return error ? [[cell, ((modulus - error) * states[cell]) / modulus]] : [];
  });
}

/**
 * Each single change that makes `errors` solvable, on a board of any size. A change that fails
 * comes with an invariant, which rules out most of the others too.
 */
function* slipsIn(system: System, errors: Vector, pace: Pace): Generator<Addition> {
  const { cellCount, targets, modulus, states, absent } = system.equations;
  // For each cell, a bit for each amount that may still be one.
  const amounts = new Uint16Array(cellCount).map((_, cell) =>
    absent[cell] ? 0 : 2 ** states[cell] - 2,
  );
  const ruleOut = (weights: Vector, from: number): void => {
    const sum = weightedSum(weights, errors, modulus);
    for (let cell = from; cell < cellCount; cell++) {
      const step = weights[cell] * (modulus / states[cell]);
      for (let amount = 1; amounts[cell] >> amount; amount++) {
        if ((sum + step * amount) % modulus) amounts[cell] &= ~(1 << amount);
      }
    }
  };
  for (let cell = 0; cell < cellCount; cell++) {
    for (let amount = 1; amounts[cell] >> amount; amount++) {
      if (!(amounts[cell] & (1 << amount))) continue;
      const changed = errors.slice();
      changed[cell] = (changed[cell] + amount * (modulus / states[cell])) % modulus;
      const weights = weightsAgainst(system, changed);
      if (weights) ruleOut(weights, cell);
      else yield [cell, amount];
      pace(2 * targets.length + cellCount);
    }
  }
}

/** What each change adds to the sums of all invariants, unless those are too many to hold. */
function sumsOf(system: System, errors: Vector[], pace: Pace): Sums | undefined {
  const { echelon, effectsAt } = system;
  const { modulus, states, cellCount, targets } = system.equations;
  const places = range(echelon.width).filter((at) => at >= effectsAt && echelon.lead(at) > 1);
  if ((places.length + 32) * cellCount * Math.min(modulus - 1, 15) > MAX_WEIGHTS) return undefined;
  const invariants = places.map((place) => {
    pace(targets.length + cellCount + echelon.pivots.size ** 2);
    return weightsAt(system, place);
  });
  const sumEach = (sumAt: (weights: Vector, index: number) => number): number[] => {
    pace(50 + 20 * places.length);
    return invariants.map((weights, index) => sumAt(weights, index) % modulus);
  };
  const singles = range(cellCount).flatMap((cell) =>
    range(states[cell])
      .map((amount) => ({
        addition: [cell, amount] as const,
        sums: sumEach((weights) => weights[cell] * amount * (modulus / states[cell])),
      }))
      .filter(({ sums }) => sums.some(Boolean)),
  );
  return {
    singles,
    wanted: errors.map((list) =>
      sumEach((weights) => modulus - weightedSum(weights, list, modulus)),
    ),
    add: (one, other, sign) => sumEach((_, at) => modulus + one[at] + sign * other[at]),
  };
}

/** Lists what one change adds, then two changes and so on, and looks for two that make a repair. */
function searchSums(
  { equations }: System,
  { singles, wanted, add }: Sums,
  toBeat: number,
  pace: Pace,
  onFewer: (repair: Repair) => void,
): void {
  const reached = new Map<string, { sums: number[]; additions: Repair }>();
  const note = (sums: number[], additions: Repair): void => {
    const key = sums.join();
    if (reached.has(key)) return;
    reached.set(key, { sums, additions });
    for (const goal of wanted) {
      const rest = reached.get(add(goal, sums, -1).join());
      const merged = rest && merge([...additions, ...rest.additions], equations.states);
      if (!merged || merged.length >= toBeat) continue;
      toBeat = merged.length;
      onFewer(merged);
    }
  };
  note(
    wanted[0].map(() => 0),
    [],
  );
  for (const { sums, addition } of singles) if (toBeat > 2) note(sums, [addition]);
  const distinct = [...reached.values()].slice(1);
  let steps = 0;
  // The map grows as it is read, so shorter lists come first.
  for (const { sums, additions } of reached.values()) {
    if (!additions.length) continue;
    // Every repair of up to twice this many changes has been seen.
    if (toBeat <= 2 * additions.length + 1) return;
    for (const single of distinct) {
      steps += sums.length + 8;
      if (steps > MAX_SEARCH_STEPS) return;
      note(add(sums, single.sums, 1), [...additions, ...single.additions]);
    }
    pace(distinct.length);
  }
}

function merge(additions: Repair, states: Uint8Array): Repair {
  const amounts = new Map<number, number>();
  for (const [cell, amount] of additions) {
    amounts.set(cell, ((amounts.get(cell) ?? 0) + amount) % states[cell]);
  }
  return [...amounts].filter(([, amount]) => amount);
}
