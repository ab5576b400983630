import type { Puzzle } from '../types';
import type { Route } from './shorten';
import { endStates, errorsOf, type System } from './system';

/** A route's presses, cell by cell. */
export function listMoves({ presses, length }: Route): number[] {
  const moves = Array<number>(length);
  for (let cell = 0, at = 0; at < length; cell++) {
    for (let times = presses[cell]; times; times--) moves[at++] = cell;
  }
  return moves;
}

/** Play ends at the first won board, which moves that are not the shortest may pass on their way. */
export function cutAtWin({ graph }: System, puzzle: Puzzle, moves: number[]): number[] {
  const { starts, targets } = graph;
  const { states } = puzzle;
  const errors = errorsOf(puzzle, puzzle.cells, 0);
  const cellCount = graph.size - puzzle.holes.length;
  const winningErrors = endStates(puzzle).length;
  const tally = new Int32Array(states);
  for (let cell = 0; cell < errors.length; cell++) tally[errors[cell]]++;
  tally[0] -= puzzle.holes.length;
  for (let index = 0; index < moves.length; index++) {
    let error = -1;
    for (let at = starts[moves[index]], end = starts[moves[index] + 1]; at < end; at++) {
      error = errors[targets[at]];
      tally[error++]--;
      error &= (error - states) >> 31;
      tally[(errors[targets[at]] = error)]++;
    }
    if (error >= 0 && error < winningErrors && tally[error] === cellCount) moves.length = index + 1;
  }
  return moves;
}
