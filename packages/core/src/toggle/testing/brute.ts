import fc from 'fast-check';
import { expect } from 'vitest';
import { create, isHole, PATTERNS, play, status, touched } from '..';

/** The length of a shortest solution by breadth-first search through `play`, or undefined. */
export function bruteForce(puzzle) {
  const seen = new Set([`${puzzle.cells}`]);
  for (let layer = [puzzle], depth = 0; layer.length; depth++) {
    if (layer.some((board) => status(board) === 'won')) return depth;
    layer = layer.flatMap((board) =>
      board.cells
        .map((_, cell) => play(board, cell))
        .filter(({ cells }) => !seen.has(`${cells}`) && seen.add(`${cells}`)),
    );
  }
  return undefined;
}

/** Whether every move is allowed, and the last one wins. */
export function wins(puzzle, moves) {
  let board = puzzle;
  return moves.every((cell) => board !== (board = play(board, cell))) && status(board) === 'won';
}

/** Checks an invariant as a player would. */
export function expectInvariant(puzzle, { endState, weights, boardSum, goalSum }) {
  const sum = (cells, valueOf) =>
    cells.reduce((total, cell) => total + weights[cell] * valueOf(cell), 0) % puzzle.states;
  const cells = puzzle.cells.map((_, cell) => cell).filter((cell) => !isHole(puzzle, cell));
  const goalOf = (cell) => ({ same: endState, off: 0, on: 1 })[puzzle.goal] ?? puzzle.goal[cell];
  expect(cells.filter((cell) => sum(touched(puzzle, cell), () => 1))).toEqual([]);
  expect(sum(cells, (cell) => puzzle.cells[cell])).toBe(boardSum);
  expect(sum(cells, goalOf)).toBe(goalSum);
  expect(boardSum).not.toBe(goalSum);
}

export function repaired(puzzle, repair) {
  const cells = [...puzzle.cells];
  for (const { cell, state } of repair) cells[cell] = state;
  return create({ ...puzzle, cells });
}

/** Any board on any kind of rules that have at most `maxBoards` boards. */
export function smallPuzzles(maxBoards, litOnly) {
  const upTo = (max) => fc.integer({ min: 0, max });
  const step = fc.integer({ min: -2, max: 2 });
  return fc
    .tuple(upTo(3), upTo(4), fc.constantFrom(2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 9, 12, 16))
    .map(([rows, cols, states]) => [rows + 1, cols + 1, states])
    .filter(([rows, cols, states]) => rows * cols > 1 && states ** (rows * cols) <= maxBoards)
    .chain(([rows, cols, states]) => {
      const size = rows * cols;
      const each = (item) => fc.array(item, { minLength: size, maxLength: size });
      const some = (maxLength) => fc.uniqueArray(upTo(size - 1), { maxLength });
      return fc
        .record({
          pattern: fc.oneof(fc.constantFrom(...PATTERNS), fc.array(fc.tuple(step, step))),
          effects: fc.oneof(fc.constant(undefined), fc.constant(undefined), each(some(size))),
          wrap: fc.boolean(),
          holes: fc.oneof(fc.constant([]), some(size >> 1)),
          goal: fc.oneof(fc.constantFrom('same', 'off', 'on'), each(upTo(states - 1))),
          cells: each(fc.noBias(upTo(states - 1))),
        })
        .filter(({ pattern, wrap }) => !(pattern === 'hex' && wrap && rows % 2))
        .map((options) => create({ rows, cols, states, litOnly, ...options }));
    });
}
