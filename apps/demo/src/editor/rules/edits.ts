import {
  create,
  goalsOf,
  type BoardPattern,
  isHole,
  statesOf,
  type GoalName,
  type Puzzle,
  type ToggleOptions,
} from '@lights/core';
import { range, stops } from '@lights/core/internal';
import { fitPress } from './press';

/** One state a cell, with `null` for any. */
export type Picture = BoardPattern;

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

export const stopsAnywhere = ({ ends }: Puzzle): boolean => [ends].flat().includes('stop');

export const setStop = (puzzle: Puzzle, cell: number, isStop: boolean): Puzzle =>
  edit(puzzle, {
    ends: puzzle.cells.map((_, at) =>
      (at === cell ? isStop : stops(puzzle, at)) ? 'stop' : 'wrap',
    ),
  });

export const setCell = (puzzle: Puzzle, cell: number, state: number | null): Puzzle =>
  edit(puzzle, { cells: puzzle.cells.with(cell, state ?? 0) });

export const clear = (puzzle: Puzzle): Puzzle => edit(puzzle, { cells: puzzle.cells.map(() => 0) });

/** The goal as pictures, of which any wins. One picture stands for a goal that has a name. */
export const picturesOf = (puzzle: Puzzle): Picture[] =>
  goalsOf(puzzle).slice(0, typeof puzzle.goal === 'string' ? 1 : undefined);

export const setGoal = (puzzle: Puzzle, goal: GoalName | 'picture'): Puzzle =>
  edit(puzzle, { goal: goal === 'picture' ? picturesOf(puzzle) : goal });

/** Changes the first of the goals. */
export const drawGoal = (puzzle: Puzzle, picture: Picture): Puzzle =>
  edit(puzzle, { goal: picturesOf(puzzle).with(0, picture) });

export const advanceGoal = (puzzle: Puzzle): Puzzle =>
  drawGoal(
    puzzle,
    picturesOf(puzzle)[0].map((state, cell) =>
      state === null ? null : (state + 1) % statesOf(puzzle, cell),
    ),
  );

export function setStates(puzzle: Puzzle, states: Puzzle['states']): Puzzle {
  const fit = (state: number, cell: number): number =>
    Math.min(state, (typeof states === 'number' ? states : states[cell]) - 1);
  const fitPicture = (picture: Picture): Picture =>
    picture.map((state, cell) => (state === null ? null : fit(state, cell)));
  const { cells, goal, forbidden, effects, buttons } = puzzle;
  const differ = new Set([states].flat()).size > 1;
  // Cells that differ cannot all be the same.
  const named = goal === 'same' && differ ? 'off' : goal;
  return edit(puzzle, {
    states,
    cells: cells.map(fit),
    goal: Array.isArray(goal) ? picturesOf(puzzle).map(fitPicture) : named,
    forbidden: forbidden?.map(fitPicture),
    effects: effects?.map((press) => fitPress(press, fit)),
    buttons: buttons?.map((press) => fitPress(press, fit)),
  });
}

export function setStatesOf(puzzle: Puzzle, cell: number, states: number): Puzzle {
  return setStates(
    puzzle,
    puzzle.cells.map((_, at) => (at === cell ? states : statesOf(puzzle, at))),
  );
}
