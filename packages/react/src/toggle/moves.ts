import { changes, pressOf, type Puzzle } from '@lights/core';
import { carries, reverseOf, stops } from '@lights/core/internal';

/** One of the two arrows of a cell whose press can be reversed. */
export type Side = 'left' | 'right';

/** The left arrow presses backwards, but a slider always goes the way that its arrow points. */
export function sideOf(game: Puzzle, move: number): Side {
  const { press, backwards } = pressOf(game, move);
  const own = stops(game, press) && changes(game, move).find(([cell]) => cell === press);
  // What a swap does to a slider depends on the board, and an arrow must keep its meaning.
  const isLeft = own && !carries(game, move).length ? own[1] < 0 : backwards;
  return isLeft ? 'left' : 'right';
}

/** The move that a cell's arrow makes. */
export function moveAt(game: Puzzle, cell: number, side: Side): number {
  return sideOf(game, cell) === side ? cell : (reverseOf(game, cell) ?? cell);
}

/** The first `most` runs of a solution. A run is one move made once or more in a row. */
export function runsOf(moves: readonly number[], most: number): [move: number, times: number][] {
  const runs: [number, number][] = [];
  for (const move of moves) {
    const run = runs.at(-1);
    if (run?.[0] === move) run[1]++;
    else if (runs.length < most) runs.push([move, 1]);
    else break;
  }
  return runs;
}
