// The rules, for puzzles that are known to be sound. `play.ts` checks its input and calls these.
import { modulo, range } from '../../base/grid';
import type { Random } from '../../base/random';
import { amountOf, cellOf, effectsOf, statesOf } from './patterns';
import type { BoardPattern, Puzzle, Wiring } from '../types';

/** Makes a press so many times, in place and whatever the rules say. */
export function advance(wiring: Wiring, cells: number[], press: number, times: number): void {
  for (const effect of effectsOf(wiring, press)) {
    const cell = cellOf(effect);
    cells[cell] = modulo(cells[cell] + times * amountOf(effect), statesOf(wiring, cell));
  }
}

/** The boards that a goal lists: none where it is a name. */
export function picturesOf({ goal }: Puzzle): BoardPattern[] {
  if (typeof goal === 'string') return [];
  return (Array.isArray(goal[0]) ? goal : [goal]) as BoardPattern[];
}

export function matches(pattern: BoardPattern, cells: number[]): boolean {
  return pattern.every((state, cell) => state === null || state === cells[cell]);
}

export function isWon(puzzle: Puzzle): boolean {
  const { cells, goal, holes } = puzzle;
  if (typeof goal !== 'string') return picturesOf(puzzle).some((each) => matches(each, cells));
  let target = goal === 'same' ? -1 : Number(goal === 'on');
  for (let cell = 0, hole = 0; cell < cells.length; cell++) {
    if (hole < holes.length && holes[hole] === cell) hole++;
    else if (target < 0) target = cells[cell];
    else if (cells[cell] !== target) return false;
  }
  return true;
}

/** The states that a won board may be in: one, unless the goal is `'same'`. */
export function endStates(puzzle: Puzzle): number[] {
  const ends = [0];
  while (puzzle.goal === 'same' && ends.length < statesOf(puzzle, 0)) ends.push(ends.length);
  return ends;
}

/** A won board, in `endState` where the goal is `'same'`. A cell that may be in any state holds 0. */
export function goalCells(puzzle: Puzzle, endState: number): number[] {
  const { rows, cols, goal, holes } = puzzle;
  if (typeof goal !== 'string') return picturesOf(puzzle)[0].map((state) => state ?? 0);
  const cells = Array<number>(rows * cols).fill(goal === 'same' ? endState : Number(goal === 'on'));
  for (const hole of holes) cells[hole] = 0;
  return cells;
}

/** Every goal as a board, be it a name or not. */
export function goalsOf(puzzle: Puzzle): BoardPattern[] {
  if (typeof puzzle.goal !== 'string') return picturesOf(puzzle);
  return endStates(puzzle).map((endState) => goalCells(puzzle, endState));
}

/** Any won board of the first goal, each as likely as the next. */
export function drawWonBoard(puzzle: Puzzle, random: Random): number[] {
  const { goal } = puzzle;
  const endState = random.below(statesOf(puzzle, 0));
  if (typeof goal === 'string') return goalCells(puzzle, endState);
  return picturesOf(puzzle)[0].map((state, cell) => state ?? random.below(statesOf(puzzle, cell)));
}

/**
 * Lit-only: whether a cell that is now in `state` can have been lit for its last `times` presses,
 * each of which advanced it `by` so many of its `states`.
 */
export function wasLit(state: number, by: number, states: number, times = 1): boolean {
  for (let back = 1; back <= Math.min(times, states); back++) {
    if ((state - back * by) % states === 0) return false;
  }
  return true;
}

/** The cells that may end in any state, by the first goal. */
export function ignoredCells(puzzle: Puzzle): number[] {
  const [goal = []] = picturesOf(puzzle);
  return range(goal.length).filter((cell) => goal[cell] === null);
}
