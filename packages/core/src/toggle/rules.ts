import { checkCell } from '../check';
import type { Status } from '../game';
import { isHole, touched } from './patterns';
import type { Puzzle } from './types';

export function play(puzzle: Puzzle, cell: number): Puzzle {
  checkCell(cell, puzzle.cells.length);
  if (!canPress(puzzle, cell) || status(puzzle) === 'won') return puzzle;
  const cells = puzzle.cells.slice();
  for (const other of touched(puzzle, cell)) cells[other] = (cells[other] + 1) % puzzle.states;
  return { ...puzzle, cells };
}

export function canPress(puzzle: Puzzle, cell: number): boolean {
  return !isHole(puzzle, cell) && (!puzzle.litOnly || puzzle.cells[cell] > 0);
}

export function status(puzzle: Puzzle): Status {
  const { cells, goal } = puzzle;
  const target =
    goal === 'same' ? cells.find((_, cell) => !isHole(puzzle, cell)) : goal === 'on' ? 1 : 0;
  const won = cells.every(
    (state, cell) =>
      state === (typeof goal === 'string' ? target : goal[cell]) || isHole(puzzle, cell),
  );
  return won ? 'won' : 'playing';
}
