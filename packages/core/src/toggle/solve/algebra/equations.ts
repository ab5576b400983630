import { vectorFor, type Vector } from './vector';

/**
 * All that the solver is told: one equation for each cell, in one unknown for each press, under
 * one modulus. A cell with fewer states than that is stretched, so that it comes round with it.
 */
export interface Equations {
  readonly modulus: number;
  readonly pressCount: number;
  readonly cellCount: number;
  /** A press adds to `targets` from its start to the next one's. */
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  /** What it adds to each. Left out where that is always 1. */
  readonly amounts: Vector | undefined;
  /** How many of each press come to nothing: a divisor of the modulus. */
  readonly periods: Vector;
  /** Each cell's number of states: a divisor of the modulus. */
  readonly states: Uint8Array;
  /** 1 for a cell that has no equation. */
  readonly absent: Uint8Array;
  /** No press touches more cells than this. */
  readonly widest: number;
  readonly layout: Layout;
}

/** Advice that changes how fast an answer comes, and never whether it is right. */
export interface Layout {
  /** The order in which to leave presses free. */
  pressAt(index: number): number;
  /** So many are left free before any is fixed. */
  readonly freeAtOnce: number;
  /** Sorts the presses into `stride` × `stride` classes, each of which may see few quiet sets. */
  classOf(press: number, stride: number): number;
}

/** No cell is touched by more presses. */
const MAX_TOUCHES = 2500;

/** Zeros for each cell, with room for all that presses can add to them. */
export function noErrors({ modulus, cellCount }: Equations): Vector {
  return vectorFor(modulus * (MAX_TOUCHES + 1), cellCount);
}

/** What a press adds to a cell that it touches. */
export function amountAt(equations: Equations, press: number, cell: number): number {
  const { starts, targets, amounts } = equations;
  return amounts ? amounts[targets.indexOf(cell, starts[press])] : 1;
}

/** For each cell, the presses that touch it. */
export function touchersOf(equations: Equations): Pick<Equations, 'starts' | 'targets'> {
  const { pressCount, cellCount } = equations;
  const starts = new Int32Array(cellCount + 1);
  const targets = new Int32Array(equations.starts[pressCount]);
  for (let at = 0; at < targets.length; at++) starts[equations.targets[at]]++;
  for (let cell = 0; cell < cellCount; cell++) starts[cell + 1] += starts[cell];
  for (let press = 0; press < pressCount; press++) {
    for (let at = equations.starts[press]; at < equations.starts[press + 1]; at++) {
      targets[--starts[equations.targets[at]]] = press;
    }
  }
  return { starts, targets };
}
