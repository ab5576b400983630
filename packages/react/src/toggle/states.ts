import { changes, goalsOf, statesOf, type GoalName, type Puzzle } from '@lights/core';

/** The most states that any cell has. */
export function mostStates({ states }: Pick<Puzzle, 'states'>): number {
  return typeof states === 'number' ? states : Math.max(...states);
}

/** The goal that the cells are marked with: the first, where there are several. */
export function markedGoal(game: Puzzle): GoalName | readonly (number | null)[] {
  return typeof game.goal === 'string' ? game.goal : goalsOf(game)[0];
}

/** What a press does to each cell, by the shorter way round: three on, of four, is one back. */
export function turnsOf(game: Puzzle, move: number): [cell: number, by: number][] {
  return changes(game, move).map(([cell, by]) => {
    const states = statesOf(game, cell);
    const forward = (by + states) % states;
    return [cell, forward > states / 2 ? forward - states : forward];
  });
}
