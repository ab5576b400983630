import { statesOf, type Puzzle } from '@lights/core';
import { edit, picturesOf, type Picture } from './edits';

const middleOf = (puzzle: Puzzle, plate: number): number => Math.floor(statesOf(puzzle, plate) / 2);

/**
 * After a change of shape, plates that stood in the middle still do, on the board and in the goal.
 * A new plate starts there, and its press slides it to the right.
 */
export function keepCentred(old: Puzzle, next: Puzzle): Puzzle {
  const isNew = (plate: number): boolean => plate >= old.cells.length;
  const centre = <State>(was: Picture, is: State[]): (State | number)[] =>
    is.map((state, plate) =>
      isNew(plate) || was[plate] === middleOf(old, plate) ? middleOf(next, plate) : state,
    );
  const oldGoals = picturesOf(old);
  return edit(next, {
    cells: centre(old.cells, next.cells),
    goal:
      typeof next.goal === 'string'
        ? next.goal
        : picturesOf(next).map((goal, at) => centre(oldGoals[at], goal)),
    effects: next.effects?.map((press, plate) => (isNew(plate) ? [plate] : press)),
  });
}
