// The solver's last stage: from how often each press is made to moves that can be played.
import type { Graph } from './graph';
import { MAX_STATES } from '../../rules/options';
import { endStates, picturesOf } from '../../rules/rules';
import type { Route } from '../algebra/shorten';
import type { Puzzle } from '../../types';

export function listMoves({ presses, length }: Pick<Route, 'presses' | 'length'>): number[] {
  const moves = Array<number>(length);
  for (let press = 0, at = 0; at < length; press++) {
    for (let times = presses[press]; times; times--) moves[at++] = press;
  }
  return moves;
}

/** Play ends at the first won board, which moves that are not the shortest may pass on their way. */
export function movesToWin(graph: Graph, puzzle: Puzzle, moves: number[]): number {
  const { starts, targets, amounts, states } = graph;
  const { goal, cells } = puzzle;
  const [picture] = picturesOf(puzzle);
  const ignored = graph.absent.slice();
  // How far each cell is past its goal, and how many cells are that far.
  const errors = new Uint8Array(cells.length);
  const tally = new Int32Array(MAX_STATES);
  let counted = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    const wanted = picture ? picture[cell] : Number(goal === 'on');
    if (wanted === null || ignored[cell]) {
      ignored[cell] = 1;
      continue;
    }
    const error = cells[cell] - wanted;
    errors[cell] = error + ((error >> 31) & states[cell]);
    tally[errors[cell]]++;
    counted++;
  }
  const winningErrors = endStates(puzzle).length;
  for (let index = 0; index < moves.length; index++) {
    let error = -1;
    for (let at = starts[moves[index]], end = starts[moves[index] + 1]; at < end; at++) {
      const cell = targets[at];
      if (ignored[cell]) continue;
      tally[errors[cell]]--;
      error = errors[cell] + (amounts ? amounts[at] : 1) - states[cell];
      error += (error >> 31) & states[cell];
      errors[cell] = error;
      tally[error]++;
    }
    if (error >= 0 && error < winningErrors && tally[error] === counted) return index + 1;
  }
  return moves.length;
}
