import { fail } from '../base/errors';
import { range, SIDES, type Size } from '../base/grid';
import type { Random } from '../base/random';
import { status } from './play';

// Released seeds depend on every draw in this file.

export function deal({ rows, cols }: Size, colorCount: number, random: Random): number[] {
  const cells: number[] = [];
  for (let left = rows * cols; left > 0; left--) cells.push(1 + random.below(colorCount));
  // No game is over before it starts. The last two cells are always neighbours.
  if (cells.length > 1 && status({ rows, cols, cells }) === 'over') {
    cells[cells.length - 1] = cells[cells.length - 2];
  }
  return cells;
}

/**
 * Plays a game on blank dots, and colours them as it removes them, one colour after another. A dot
 * that touches a removed chain never takes that chain's colour, so the same moves work on the
 * coloured board. What is left takes the last colour, and is one chain: the bottom row joins it.
 */
export function dealClearable({ rows, cols }: Size, colorCount: number, random: Random): number[] {
  let left = rows * cols;
  if (left < 2) fail('impossible', 'A board of one dot cannot be cleared');
  const cells = range(left).map(() => 0);
  const touchedBy = cells.slice();
  const unused = range(colorCount).map((index) => index + 1);
  let columns = range(cols).map((x) => range(rows).map((y) => (rows - 1 - y) * cols + x));
  while (unused.length > 1) {
    const share = Math.round(left / unused.length);
    const odds = Math.min(unused.length, 6);
    const [color] = unused.splice(random.below(unused.length), 1);
    const goal = left - share;
    for (let tries = 20 * share; tries-- && left > goal;) {
      const x = random.below(columns.length);
      const chain: number[][] = [];
      const met = new Set<number>();
      const meet = (x: number, y: number): void => {
        const dot = columns[x]?.[y];
        if (dot === undefined || touchedBy[dot] === color || met.has(dot)) return;
        met.add(dot);
        if (!chain.length || (chain.length <= left - goal && !random.below(odds))) {
          chain.push([x, y]);
        }
      };
      meet(x, random.below(columns[x].length));
      for (const [x, y] of chain) for (const [dy, dx] of SIDES) meet(x + dx, y + dy);
      if (chain.length < 2 || left - chain.length < 2) continue;
      left -= chain.length;
      for (const dot of met) touchedBy[dot] = color;
      for (const [x, y] of chain) cells[columns[x][y]] = color;
      for (const [x] of chain) columns[x] = columns[x].filter((dot) => !cells[dot]);
      if (chain.some(([x]) => !columns[x].length)) columns = columns.filter(({ length }) => length);
    }
  }
  return cells.map((color) => color || unused[0]);
}
