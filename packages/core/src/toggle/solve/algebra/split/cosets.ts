import { range } from '../../../../base/grid';
import type { Best } from '../best';
import { Echelon } from '../echelon';
import { Lanes } from '../lanes';
import type { Pace } from '../../../../base/pace';
import type { Part } from '../quiet';
import { remembered } from '../remembered';
import { addMultiple, total, type Vector } from '../vector';
import { meet } from './meet';
import { MAX_GENERATORS, MIN_GENERATORS, splitOf, type Split } from './quarters';

/**
 * Under an even modulus, the quiet sets of half rounds are a puzzle of two states. Every quiet set
 * is one of those and one of `offsets`.
 */
export interface Cosets {
  readonly split: Split;
  readonly offsets: Vector[];
}

const MAX_OFFSETS = 1024;

export const cosetsOf = /* @__PURE__ */ remembered((part: Part, pace): Cosets | undefined => {
  const { lanes, generators, periods } = part;
  const { modulus } = lanes;
  const size = periods.length;
  if (!part.even || modulus % 2 || generators.length < MIN_GENERATORS) return undefined;
  if (generators.length > MAX_GENERATORS) return undefined;
  const offsets: Vector[] = [new Uint8Array(size)];
  const halves = modulus === 2 ? generators : [];
  if (modulus > 2) {
    // Rows hold a set and then its double, so the pivots that lead before `size` double to nothing.
    const echelon = new Echelon(lanes, 2 * size);
    for (const generator of generators) {
      const row = new Int32Array(lanes.wordsFor(2 * size));
      lanes.putAll(row, 0, generator);
      lanes.putAll(
        row,
        size,
        generator.map((count) => (2 * count) % modulus),
      );
      echelon.insert(row, pace);
    }
    for (const [lead, pivot] of echelon.pivots) {
      const set = Uint8Array.from(range(size), (at) => lanes.get(pivot, at));
      const count = lead < size ? offsets.length : offsets.length * echelon.order(lead);
      if (count > MAX_OFFSETS) return undefined;
      if (lead < size) halves.push(set.map((half) => Number(half > 0)));
      for (let from = 0; offsets.length < count; from++) {
        const offset = offsets[from].slice();
        addMultiple(offset, set, 1, periods);
        offsets.push(offset);
      }
    }
  }
  const split = splitOf({ ...part, lanes: new Lanes(2), generators: halves }, pace);
  return split && { split, offsets };
});

/** In one coset, each count is fixed but for a half round, and `meet` chooses those. */
export function meetInCosets(
  { split, offsets }: Cosets,
  part: Part,
  start: Vector,
  best: Best,
  pace: Pace,
): boolean {
  const half = part.lanes.modulus / 2;
  if (half === 1) return meet(split, start, best, pace);
  for (const offset of offsets) {
    const presses = start.slice();
    addMultiple(presses, offset, 1, part.periods);
    const rests = presses.map((count) => count % half);
    const fixed = total(rests);
    pace(presses.length);
    if (fixed >= best.length) continue;
    const inHalves: Best = {
      length: Math.ceil((best.length - fixed) / half),
      take(halves) {
        best.take(rests.map((rest, at) => rest + half * halves[at]));
        inHalves.length = Math.ceil((best.length - fixed) / half);
      },
    };
    const halves = presses.map((count) => Number(count >= half));
    if (!meet(split, halves, inHalves, pace)) return false;
  }
  return true;
}
