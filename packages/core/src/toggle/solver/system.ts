import { fail } from '../../errors';
import type { Puzzle, Wiring } from '../types';
import { planChase, runChase, traceFreePresses, type Chase } from './chase';
import { Echelon } from './echelon';
import { buildGraph, type Graph } from './graph';
import { Lanes } from './lanes';
import type { Pace } from './pace';

/** All the work that depends on the rules alone. */
export interface System {
  readonly wiring: Wiring;
  readonly graph: Graph;
  readonly chase: Chase;
  readonly lanes: Lanes;
  /** Rows hold counts of the free presses and then, from `effectsAt`, their effect on the leftovers. */
  readonly echelon: Echelon;
  readonly effectsAt: number;
  /** The pivots that have no effect: they span the press sets that change nothing. */
  readonly quietPlaces: number[];
}

/** Enough for any rules on 10,000 cells. */
const MAX_MATRIX_WORDS = 34_000_000;
const MAX_CACHED_SYSTEMS = 8;
/** Past this weight, only the newest system is kept. */
const MAX_CACHED_WORDS = 2_000_000;

const cache: System[] = [];

export function systemOf(wiring: Wiring, pace: Pace): System {
  const index = cache.findIndex((system) => sameWiring(system.wiring, wiring));
  if (!index) return cache[0];
  const [known] = index > 0 ? cache.splice(index, 1) : [];
  let words = 0;
  const firstDropped = cache.findIndex(
    ({ graph, echelon }, at) =>
      at + 1 >= MAX_CACHED_SYSTEMS ||
      (words += graph.targets.length + echelon.width ** 2 / 8) > MAX_CACHED_WORDS,
  );
  if (firstDropped >= 0) cache.length = firstDropped;
  cache.unshift(known ?? buildSystem(wiring, pace));
  return cache[0];
}

function sameWiring(a: Wiring, b: Wiring): boolean {
  return (
    a.rows === b.rows &&
    a.cols === b.cols &&
    a.states === b.states &&
    a.wrap === b.wrap &&
    sameData(a.pattern, b.pattern) &&
    sameData(a.holes, b.holes) &&
    sameData(a.effects, b.effects)
  );
}

function sameData(a: unknown, b: unknown): boolean {
  return (
    a === b ||
    (Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, index) => sameData(item, b[index])))
  );
}

export function buildSystem(wiring: Wiring, pace: Pace, graph = buildGraph(wiring)): System {
  const { rows, cols, states, pattern, wrap, holes, effects } = wiring;
  const chase = planChase(graph, wiring);
  const lanes = new Lanes(states);
  const freeCount = chase.leftovers.length;
  const words = lanes.wordsFor(freeCount);
  if (2 * words * freeCount > MAX_MATRIX_WORDS) {
    fail('too-tangled', `These rules leave ${freeCount} presses to work out at once: too many`);
  }
  const effectsAt = words * lanes.perWord;
  const echelon = new Echelon(lanes, effectsAt + freeCount);
  let index = 0;
  if (freeCount) {
    traceFreePresses(chase, lanes, pace, (effect) => {
      const row = new Int32Array(2 * words);
      lanes.put(row, index++, states - 1);
      row.set(effect, words);
      echelon.insert(row, pace);
    });
  }
  return {
    wiring: { rows, cols, states, pattern, wrap, holes, effects },
    graph,
    chase,
    lanes,
    echelon,
    effectsAt,
    quietPlaces: echelon.places().filter((at) => at < effectsAt),
  };
}

/** The states that a won board may be in: one, unless the goal is `'same'`. */
export function endStates({ goal, states }: Puzzle): number[] {
  const ends = [0];
  while (goal === 'same' && ends.length < states) ends.push(ends.length);
  return ends;
}

/** How many states each cell is past its goal. */
export function errorsOf(
  { goal, states, holes }: Puzzle,
  cells: ArrayLike<number>,
  endState: number,
): Uint16Array {
  const errors = new Uint16Array(cells.length);
  const target = goal === 'on' ? 1 : endState;
  for (let cell = 0; cell < cells.length; cell++) {
    const error = cells[cell] - (typeof goal === 'string' ? target : goal[cell]);
    errors[cell] = error + ((error >> 31) & states);
  }
  for (const hole of holes) errors[hole] = 0;
  return errors;
}

/** The free presses that come nearest to clearing `errors`, and what they leave in the leftovers. */
export function settle(system: System, errors: Uint16Array): Int32Array {
  const { chase, lanes, effectsAt } = system;
  const row = new Int32Array((2 * effectsAt) / lanes.perWord);
  const chased = errors.slice();
  runChase(chase, lanes, chased, row);
  chase.leftovers.forEach((cell, at) =>
    lanes.put(row, effectsAt + at, chased[cell] % lanes.states),
  );
  system.echelon.reduce(row);
  return row;
}

/**
 * How often to press each cell to clear `errors`, if that can be done. Of all solutions this is the
 * one that is lowest at `quietPlaces`, so after one of its presses, the answer is the rest of it.
 */
export function findPresses(system: System, errors: Uint16Array): Uint8Array | undefined {
  const { chase, lanes, echelon } = system;
  const row = settle(system, errors);
  if (lanes.lastBefore(row, echelon.width) >= system.effectsAt) return undefined;
  return runChase(chase, lanes, errors.slice(), row);
}
