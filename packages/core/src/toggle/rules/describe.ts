// What a page needs to know of a puzzle's rules in order to show them.
import { checkCell } from '../../base/check';
import { range } from '../../base/grid';
import type { BoardPattern, PressParts, Puzzle } from '../types';
import { checkPuzzle } from './checked';
import * as mechanism from './mechanism';
import * as wiring from './patterns';
import { checkMove } from './play';
import * as rules from './rules';

/** Whether a puzzle has cells that stop, `reversible`, parts of a press, `forbidden` or several goals. */
export function isMechanism(puzzle: Puzzle): boolean {
  return mechanism.isMechanism(checkPuzzle(puzzle));
}

/** Whether a cell jams at its ends, and does not come round. */
export function stops(puzzle: Puzzle, cell: number): boolean {
  return wiring.stops(puzzle, checkCell(cell, checkPuzzle(puzzle).cells.length));
}

/**
 * Lists the boards that win, also where the goal is a name. The goal `'same'` has one for each
 * state.
 */
export function goalsOf(puzzle: Puzzle): BoardPattern[] {
  return rules.goalsOf(checkPuzzle(puzzle));
}

/**
 * Tells which cell or button a move presses, and whether backwards. Use it to put the solution of a
 * `reversible` puzzle into words.
 *
 * @example
 * ```ts
 * import { create, pressOf } from '@lights/core';
 *
 * const lock = create({ states: 7, reversible: true, effects: [[0, 1], [1]] });
 * console.log(pressOf(lock, 3)); // { press: 1, backwards: true }
 * ```
 */
export function pressOf(puzzle: Puzzle, move: number): { press: number; backwards: boolean } {
  checkMove(puzzle, move);
  const press = move % wiring.pressCount(puzzle);
  return { press, backwards: move !== press };
}

/** The same press in the other direction, or `undefined` where presses are not `reversible`. */
export function reverseOf(puzzle: Puzzle, move: number): number | undefined {
  checkMove(puzzle, move);
  const count = wiring.pressCount(puzzle);
  return puzzle.reversible ? (move + count) % (2 * count) : undefined;
}

/**
 * Gives all five parts of a move, however the rules were written. Those of a press backwards are
 * turned round, and `litOnly` shows as a `when`.
 */
export function partsOf(puzzle: Puzzle, move: number): PressParts {
  checkMove(puzzle, move);
  return mechanism.partsOf(puzzle, move);
}

/** Lists the cells that a press can change, each once. {@link changes} also tells how far. */
export function touched(puzzle: Puzzle, move: number): readonly number[] {
  return [...new Set(mechanism.cellsIn({ ...partsOf(puzzle, move), when: [] }))];
}

/**
 * The cells that a press changes, and by how many states: less than a full round, on or back. With
 * `repeat`, `cycles` or `set`, that depends on the board: it is then what the press would change on
 * this one, and nothing where it is not allowed.
 */
export function changes(puzzle: Puzzle, move: number): [cell: number, by: number][] {
  const { add, repeat, cycles, set } = partsOf(puzzle, move);
  if (!(repeat || cycles.length || set.length)) {
    return add.map((effect) => [wiring.cellOf(effect), wiring.stepOf(puzzle, effect)]);
  }
  const after = puzzle.cells.slice();
  if (mechanism.attempt(puzzle, after, move)) return [];
  return after.flatMap((state, cell): [number, number][] =>
    state === puzzle.cells[cell] ? [] : [[cell, state - puzzle.cells[cell]]],
  );
}

/** Where the `cycles` of a move carry states, as `[from, to]` for each state that ends elsewhere. */
export function carries(puzzle: Puzzle, move: number): [from: number, to: number][] {
  const { cycles } = partsOf(puzzle, move);
  const origins = cycles.length ? range(puzzle.cells.length) : [];
  for (const cycle of cycles) mechanism.turn(cycle, origins);
  return origins.flatMap((from, to): [number, number][] => (from === to ? [] : [[from, to]]));
}
