import { checkCell } from '../check';
import type { Status } from '../game';
import { isHole, touched } from './patterns';
import type { Puzzle, Wiring } from './types';

export function play(puzzle: Puzzle, cell: number): Puzzle {
  checkCell(cell, puzzle.cells.length);
  if (!canPress(puzzle, cell) || status(puzzle) === 'won') return puzzle;
  const cells = puzzle.cells.slice();
  advance(puzzle, cells, cell, 1);
  return { ...puzzle, cells };
}

/** Presses `cell` so many times, in place and whatever the rules say. */
export function advance(wiring: Wiring, cells: number[], cell: number, times: number): void {
  for (const other of touched(wiring, cell)) cells[other] = (cells[other] + times) % wiring.states;
}

export function canPress(puzzle: Puzzle, cell: number): boolean {
  return !isHole(puzzle, cell) && (!puzzle.litOnly || puzzle.cells[cell] > 0);
}

export function status({ cells, goal, holes }: Puzzle): Status {
  let target = goal === 'same' ? -1 : +(goal === 'on');
  for (let cell = 0, hole = 0; cell < cells.length; cell++) {
    if (hole < holes.length && holes[hole] === cell) hole++;
    else if (target < 0) target = cells[cell];
    else if (cells[cell] !== (typeof goal === 'string' ? target : goal[cell])) return 'playing';
  }
  return 'won';
}

/** The won board. `same` is the state to end in, where the goal leaves that open. */
export function goalCells({ rows, cols, goal, holes }: Puzzle, same: number): number[] {
  if (typeof goal !== 'string') return goal.slice();
  const cells = Array<number>(rows * cols).fill(goal === 'same' ? same : +(goal === 'on'));
  for (const hole of holes) cells[hole] = 0;
  return cells;
}

/** Lit-only: whether a cell that is now in `state` can have been lit for its last `times` presses. */
export function wasLit(state: number, touchesItself: boolean, times: number): boolean {
  return touchesItself ? !state || state > times : state > 0;
}
