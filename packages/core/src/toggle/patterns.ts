import { AROUND, neighbours, range, SIDES, type Step } from '../grid';
import type { PatternName, Wiring } from './types';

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

/** The cells that a press of `cell` advances, each once. */
export function touched(wiring: Wiring, cell: number): readonly number[] {
  const { rows, cols, pattern, effects } = wiring;
  if (isHole(wiring, cell)) return [];
  if (effects) return effects[cell];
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

export function isHole({ holes }: Wiring, cell: number): boolean {
  let low = 0;
  for (let high = holes.length; low < high;) {
    const middle = (low + high) >> 1;
    if (holes[middle] < cell) low = middle + 1;
    else high = middle;
  }
  return holes[low] === cell;
}
