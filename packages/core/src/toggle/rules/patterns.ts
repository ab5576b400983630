import { AROUND, neighbours, range, SIDES, type Step } from '../../base/grid';
import { lcm } from './arithmetic';
import type { Effect, PatternName, Press, PressParts, Wiring } from '../types';

export const PATTERNS: readonly PatternName[] = ['plus', 'x', 'square', 'knight', 'lines', 'hex'];

/** The steps of a press in `row`, the pressed cell among them. Only `hex` depends on the row. */
export function stepsOf(
  pattern: Exclude<Wiring['pattern'], 'lines'>,
  row: number,
): readonly Step[] {
  if (typeof pattern !== 'string') return pattern;
  if (pattern === 'plus') return [[0, 0], ...SIDES];
  const corners = AROUND.filter(([down, right]) => down && right);
  return [
    [0, 0],
    ...{
      x: corners,
      square: AROUND,
      knight: corners.flatMap(([down, right]): Step[] => [
        [down * 2, right],
        [down, right * 2],
      ]),
      // Odd rows stand half a cell to the right.
      hex: AROUND.filter(([down, right]) => !down || right !== (row % 2 ? -1 : 1)),
    }[pattern],
  ];
}

export const cellOf = (effect: Effect): number => (typeof effect === 'number' ? effect : effect[0]);
export const amountOf = (effect: Effect): number => (typeof effect === 'number' ? 1 : effect[1]);

export function statesOf({ states }: Pick<Wiring, 'states'>, cell: number): number {
  return typeof states === 'number' ? states : states[cell];
}

export function stops({ ends }: Pick<Wiring, 'ends'>, cell: number): boolean {
  return ends === 'stop' || ends?.[cell] === 'stop';
}

/** So many presses of anything bring every cell round. */
export function modulusOf({ states }: Wiring): number {
  return typeof states === 'number' ? states : states.reduce(lcm);
}

export function pressCount({ rows, cols, buttons }: Wiring): number {
  return buttons ? buttons.length : rows * cols;
}

/** Each press is one move or, where it is reversible, two. */
export function moveCount(wiring: Wiring): number {
  return pressCount(wiring) * (wiring.reversible ? 2 : 1);
}

export function partsGiven(press: Press = []): Partial<PressParts> {
  return Array.isArray(press) ? { add: press } : press;
}

/** What a press adds: each cell once, and none that it turns all the way round. */
export function effectsOf(wiring: Wiring, press: number): Effect[] {
  const listed = wiring.buttons ?? wiring.effects;
  return listed
    ? (partsGiven(listed[press]).add ?? []).filter((effect) => stepOf(wiring, effect))
    : reachOf(wiring, press);
}

/** How far an effect moves its cell, less the full rounds of a cell that wraps. */
export function stepOf(wiring: Wiring, effect: Effect): number {
  const cell = cellOf(effect);
  return amountOf(effect) % (stops(wiring, cell) ? Infinity : statesOf(wiring, cell));
}

function reachOf(wiring: Wiring, cell: number): number[] {
  const { rows, cols, pattern } = wiring;
  if (isHole(wiring, cell)) return [];
  const row = Math.floor(cell / cols);
  const reached =
    pattern === 'lines'
      ? [
          ...range(cols).map((col) => row * cols + col),
          ...range(rows).map((other) => other * cols + (cell % cols)),
        ]
      : neighbours(wiring, cell, stepsOf(pattern, row), wiring.wrap);
  return [...new Set(reached)].filter((other) => !isHole(wiring, other));
}

export function isHole({ holes }: Pick<Wiring, 'holes'>, cell: number): boolean {
  let low = 0;
  for (let high = holes.length; low < high;) {
    const middle = (low + high) >> 1;
    if (holes[middle] < cell) low = middle + 1;
    else high = middle;
  }
  return holes[low] === cell;
}
