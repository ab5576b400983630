import {
  create,
  isHole,
  range,
  goalsOf,
  statesOf,
  type GoalName,
  type Puzzle,
  type ToggleOptions,
} from '@lights/core';

// Each edit gives a checked puzzle, or throws the engine's reason for refusing it.

export const edit = (puzzle: Puzzle, changes: ToggleOptions): Puzzle =>
  create({ ...puzzle, ...changes });

export const toggled = <Item>(list: readonly Item[], item: Item): Item[] =>
  list.some((other) => `${other}` === `${item}`)
    ? list.filter((other) => `${other}` !== `${item}`)
    : [...list, item];

export const cellsOf = (puzzle: Puzzle): number[] =>
  range(puzzle.cells.length).filter((cell) => !isHole(puzzle, cell));

export const mostStates = ({ states }: Puzzle): number => Math.max(...[states].flat());

export const cycleCell = (puzzle: Puzzle, cell: number): Puzzle =>
  edit(puzzle, {
    cells: puzzle.cells.with(cell, (puzzle.cells[cell] + 1) % statesOf(puzzle, cell)),
  });

export const clear = (puzzle: Puzzle): Puzzle => edit(puzzle, { cells: puzzle.cells.map(() => 0) });

export function pictureOf(puzzle: Puzzle): (number | null)[] {
  return goalsOf(puzzle)[0];
}

export const setGoal = (puzzle: Puzzle, goal: GoalName | 'picture'): Puzzle =>
  edit(puzzle, { goal: goal === 'picture' ? pictureOf(puzzle) : goal });

/** After a cell's last state comes "does not matter". */
export function cycleGoal(puzzle: Puzzle, cell: number): Puzzle {
  const picture = pictureOf(puzzle);
  const next = (picture[cell] ?? -1) + 1;
  return edit(puzzle, { goal: picture.with(cell, next < statesOf(puzzle, cell) ? next : null) });
}

export function advanceGoal(puzzle: Puzzle): Puzzle {
  const goal = pictureOf(puzzle).map((state, cell) =>
    state === null ? null : (state + 1) % statesOf(puzzle, cell),
  );
  return edit(puzzle, { goal });
}

export function setStates(puzzle: Puzzle, states: Puzzle['states']): Puzzle {
  const fit = (state: number, cell: number): number =>
    Math.min(state, (typeof states === 'number' ? states : states[cell]) - 1);
  const { cells, goal } = puzzle;
  const differ = new Set([states].flat()).size > 1;
  // Cells that differ cannot all be the same.
  const named = goal === 'same' && differ ? 'off' : goal;
  return edit(puzzle, {
    states,
    cells: cells.map(fit),
    goal: Array.isArray(goal)
      ? pictureOf(puzzle).map((state, cell) => (state === null ? null : fit(state, cell)))
      : named,
  });
}

export function setStatesOf(puzzle: Puzzle, cell: number, states: number): Puzzle {
  return setStates(
    puzzle,
    puzzle.cells.map((_, at) => (at === cell ? states : statesOf(puzzle, at))),
  );
}
