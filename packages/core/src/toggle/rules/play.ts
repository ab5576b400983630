import { checkCell, checkInteger } from '../../base/check';
import type { Status } from '../../game';
import { playMany, playOne, type Mechanics } from '../../base/mechanics';
import { checkPuzzle, trust } from './checked';
import * as wiring from './patterns';
import { attempt, conditionsOf, isMechanism, unmet } from './mechanism';
import { isWon } from './rules';
import type { Puzzle, Refusal } from '../types';

const mechanics: Mechanics<Puzzle, number> = {
  check: checkPuzzle,
  allows: (puzzle, move) => !whyNot(puzzle, move) && (!!puzzle.freePlay || !isWon(puzzle)),
  copy: (puzzle) => trust({ ...puzzle, cells: puzzle.cells.slice() }),
  apply: (draft, move) => attempt(draft, draft.cells, move),
};

/**
 * Makes one press, and gives the next puzzle. A move is a cell's index, or an index of `buttons`.
 * With n `reversible` presses, move n + i is press i backwards.
 *
 * It gives the very same object for a press that is not allowed (see {@link whyNot}), and on a won
 * board without `freePlay`.
 *
 * @throws `invalid-move` for a move that the puzzle does not have.
 *
 * @example
 * ```ts
 * import { create, play, status } from '@lights/core';
 *
 * const puzzle = create({ goal: 'off', cells: [0, 1, 0, 1, 1, 1, 0, 1, 0] });
 * console.log(status(play(puzzle, 4))); // 'won'
 * ```
 */
export function play(puzzle: Puzzle, move: number): Puzzle {
  return playOne(mechanics, puzzle, move);
}

export function playAll(puzzle: Puzzle, moves: readonly number[]): Puzzle {
  return playMany(mechanics, puzzle, moves);
}

/** Gives `'won'` where the board matches its goal, and otherwise `'playing'`. No board is lost. */
export function status(puzzle: Puzzle): Status {
  return isWon(checkPuzzle(puzzle)) ? 'won' : 'playing';
}

/**
 * Whether the puzzle has this move and its rules allow it on this board. It does not ask whether
 * the board is won.
 */
export function canPress(puzzle: Puzzle, move: number): boolean {
  const count = pressCount(puzzle);
  return Number.isInteger(move) && move >= 0 && move < count && !whyNot(puzzle, move);
}

/** Why the rules do not allow a move on this board, or `undefined` where they do. */
export function whyNot(puzzle: Puzzle, move: number): Refusal | undefined {
  checkMove(puzzle, move);
  if (!puzzle.buttons && wiring.isHole(puzzle, move % puzzle.cells.length))
    return { reason: 'hole' };
  // Cells that wrap refuse nothing, so a large board need not be copied.
  if (!isMechanism(puzzle)) return unmet(conditionsOf(puzzle, move), puzzle.cells);
  return attempt(puzzle, puzzle.cells.slice(), move);
}

/**
 * How many different moves there are, numbered from 0. That is one for each button or else for each
 * cell, and twice as many where presses are `reversible`.
 */
export function pressCount(puzzle: Puzzle): number {
  return wiring.moveCount(checkPuzzle(puzzle));
}

/** How many states a cell has, whether the puzzle gives one number for all or one for each. */
export function statesOf(puzzle: Puzzle, cell: number): number {
  return wiring.statesOf(puzzle, checkCell(cell, checkPuzzle(puzzle).cells.length));
}

/** Whether a cell is one of the puzzle's `holes`, which are neither drawn nor pressed. */
export function isHole(puzzle: Puzzle, cell: number): boolean {
  return (
    checkPuzzle(puzzle).holes.length > 0 && Number.isInteger(cell) && wiring.isHole(puzzle, cell)
  );
}

export function checkMove(puzzle: Puzzle, move: number): void {
  const last = pressCount(puzzle) - 1;
  checkInteger(puzzle.buttons ? 'button' : 'cell', move, 0, last, 'invalid-move');
}
