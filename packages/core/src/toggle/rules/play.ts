import { checkCell, checkInteger } from '../../base/check';
import type { Status } from '../../game';
import { playMany, playOne, type Mechanics } from '../../base/mechanics';
import { checkPuzzle, trust } from './checked';
import * as wiring from './patterns';
import { advance, isWon } from './rules';
import type { Puzzle } from '../types';

const mechanics: Mechanics<Puzzle, number> = {
  check: checkPuzzle,
  allows(puzzle, move) {
    checkMove(puzzle, move);
    return canPress(puzzle, move) && (!!puzzle.freePlay || !isWon(puzzle));
  },
  copy: (puzzle) => trust({ ...puzzle, cells: puzzle.cells.slice() }),
  apply: (draft, move) => advance(draft, draft.cells, move, 1),
};

/** A move is a cell or, where there are `buttons`, an index of that list. */
export function play(puzzle: Puzzle, move: number): Puzzle {
  return playOne(mechanics, puzzle, move);
}

export function playAll(puzzle: Puzzle, moves: readonly number[]): Puzzle {
  return playMany(mechanics, puzzle, moves);
}

export function status(puzzle: Puzzle): Status {
  return isWon(checkPuzzle(puzzle)) ? 'won' : 'playing';
}

export function canPress(puzzle: Puzzle, move: number): boolean {
  const count = pressCount(puzzle);
  if (!Number.isInteger(move) || move < 0 || move >= count) return false;
  if (puzzle.buttons) return true;
  return !wiring.isHole(puzzle, move) && (!puzzle.litOnly || puzzle.cells[move] > 0);
}

/** How many different moves there are: the buttons, or else the cells. */
export function pressCount(puzzle: Puzzle): number {
  return wiring.pressCount(checkPuzzle(puzzle));
}

/** The cells that a press changes, each once. */
export function touched(puzzle: Puzzle, move: number): readonly number[] {
  checkMove(puzzle, move);
  return wiring.touched(puzzle, move);
}

/** The cells that a press changes, and by how many states: less than a full round, on or back. */
export function changes(puzzle: Puzzle, move: number): [cell: number, by: number][] {
  checkMove(puzzle, move);
  return wiring.effectsOf(puzzle, move).map((effect) => {
    const cell = wiring.cellOf(effect);
    return [cell, wiring.amountOf(effect) % wiring.statesOf(puzzle, cell)];
  });
}

/** How many states a cell goes through. */
export function statesOf(puzzle: Puzzle, cell: number): number {
  return wiring.statesOf(puzzle, checkCell(cell, checkPuzzle(puzzle).cells.length));
}

export function isHole(puzzle: Puzzle, cell: number): boolean {
  return (
    checkPuzzle(puzzle).holes.length > 0 && Number.isInteger(cell) && wiring.isHole(puzzle, cell)
  );
}

function checkMove(puzzle: Puzzle, move: number): void {
  const last = pressCount(puzzle) - 1;
  checkInteger(puzzle.buttons ? 'button' : 'cell', move, 0, last, 'invalid-move');
}
