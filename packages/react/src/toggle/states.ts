import { changes, statesOf, type Puzzle } from '@lights/core';

/** The most states that any cell has. */
export function mostStates({ states }: Pick<Puzzle, 'states'>): number {
  return typeof states === 'number' ? states : Math.max(...states);
}

/** What a press does to each cell, by the shorter way round: three on, of four, is one back. */
export function turnsOf(game: Puzzle, move: number): [cell: number, by: number][] {
  return changes(game, move).map(([cell, by]) => {
    const states = statesOf(game, cell);
    const forward = (by + states) % states;
    return [cell, forward > states / 2 ? forward - states : forward];
  });
}
