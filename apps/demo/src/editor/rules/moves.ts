import { rules, type Puzzle } from '@lights/core';
import { isMechanism } from '@lights/core/internal';
import { edit } from './edits';

/** False where presses only add and wrap, so that any order gives the same board. */
export const orderMatters = (puzzle: Puzzle): boolean => puzzle.litOnly || isMechanism(puzzle);

/** The puzzle once the moves are made. Throws where one is not allowed. */
export function after(puzzle: Puzzle, moves: readonly number[]): Puzzle {
  if (!moves.length) return puzzle;
  // Steps in any order may pass through a won board.
  const free = edit(puzzle, { freePlay: true });
  const { cells } = rules.playAll?.(free, moves) ?? moves.reduce(rules.play, free);
  return edit(puzzle, { cells });
}
