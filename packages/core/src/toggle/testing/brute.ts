import fc from 'fast-check';
import { expect } from 'vitest';
import { changes, create, isHole, play, pressCount, status } from '..';
import { PATTERNS } from '../rules/patterns';
import { range } from '../../base/grid';
import { createRandom } from '../../base/random';

/** The length of a shortest solution by breadth-first search through `play`, or undefined. */
export function bruteForce(puzzle) {
  const seen = new Set([`${puzzle.cells}`]);
  for (let layer = [puzzle], depth = 0; layer.length; depth++) {
    if (layer.some((board) => status(board) === 'won')) return depth;
    layer = layer.flatMap((board) =>
      range(pressCount(board))
        .map((move) => play(board, move))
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
export function expectInvariant(puzzle, { endState, modulus, weights, boardSum, goalSum }) {
  const sum = (cells, valueOf) =>
    cells.reduce((total, cell) => total + weights[cell] * valueOf(cell), 0) % modulus;
  const cells = puzzle.cells.map((_, cell) => cell).filter((cell) => !isHole(puzzle, cell));
  const goalOf = (cell) => ({ same: endState, off: 0, on: 1 })[puzzle.goal] ?? puzzle.goal[cell];
  for (const move of range(pressCount(puzzle))) {
    const added = changes(puzzle, move).reduce((all, [cell, by]) => all + weights[cell] * by, 0);
    expect(Math.abs(added % modulus)).toBe(0);
  }
  for (const cell of cells) {
    const rounds = goalOf(cell) === null ? 1 : (puzzle.states[cell] ?? puzzle.states);
    expect((weights[cell] * rounds) % modulus).toBe(0);
  }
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

/** Small puzzles that mix buttons, amounts, states for each cell, holes and open goals. */
export function mixedPuzzles(count, litOnly, maxBoards = 300) {
  const { below } = createRandom(`mixed ${litOnly}`);
  const drawStates = () => [2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 12, 16][below(14)];
  const puzzles = [];
  while (puzzles.length < count) {
    const cells = range(1 + below(6));
    const shared = below(2) && drawStates();
    const states = cells.map(() => shared || drawStates());
    if (states.reduce((boards, each) => boards * each) > maxBoards) continue;
    const hasAmounts = below(3);
    const press = () =>
      cells.filter(() => below(2)).map((cell) => (hasAmounts ? [cell, below(9) - 4] : cell));
    const presses = [
      {},
      { effects: cells.map(press) },
      { buttons: range(1 + below(6)).map(press) },
    ];
    const goals = [
      undefined,
      'on',
      states.map((each) => below(each)),
      states.map((each) => (below(3) ? below(each) : null)),
    ];
    puzzles.push(
      create({
        rows: 1,
        cols: cells.length,
        states,
        litOnly,
        ...presses[below(litOnly ? 2 : 3)],
        holes: cells.length > 1 && !below(6) ? [below(cells.length)] : [],
        goal: goals[below(4)],
        cells: states.map((each) => below(each)),
      }),
    );
  }
  return puzzles;
}
