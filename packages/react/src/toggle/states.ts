import { changes, goalsOf, statesOf, type GoalName, type Puzzle } from '@lights/core';
import { stops } from '@lights/core/internal';

/** The most states of any cell that comes round, or 0 where all stop. */
export function mostStates(game: Puzzle): number {
  const { states, ends, cells } = game;
  if (!ends && typeof states === 'number') return states;
  return cells.reduce(
    (most, _, cell) => (stops(game, cell) ? most : Math.max(most, statesOf(game, cell))),
    0,
  );
}

export interface GoalProps {
  /** Of several goals, the one that the cells are marked with, counted from 0. @default 0 */
  readonly goalShown?: number | undefined;
}

/** The goal that the cells are marked with. */
export function markedGoal(
  game: Puzzle,
  { goalShown = 0 }: GoalProps,
): GoalName | readonly (number | null)[] {
  return typeof game.goal === 'string' ? game.goal : (goalsOf(game)[goalShown] ?? goalsOf(game)[0]);
}

/** A step by the shorter way round, in a cell that has one: three on, of four, is one back. */
export function shorterWay(game: Puzzle, cell: number, by: number): number {
  if (stops(game, cell)) return by;
  const states = statesOf(game, cell);
  const forward = ((by % states) + states) % states;
  return forward > states / 2 ? forward - states : forward;
}

/** What a press would do to each cell of this board. */
export function turnsOf(game: Puzzle, move: number): [cell: number, by: number][] {
  return changes(game, move).map(([cell, by]) => [cell, shorterWay(game, cell, by)]);
}
