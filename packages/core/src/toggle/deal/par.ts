import { fail } from '../../errors';
import { range } from '../../grid';
import type { Random } from '../../random';
import { touched } from '../patterns';
import { advance, goalCells } from '../rules';
import type { Puzzle } from '../types';
import { rivalJudges } from './rivals';
import { canUndo } from './undo';
import { witnessJudge } from './witnesses';

/** Takes one more press of `cell` into a solution, if it can prove that it stays a shortest one. */
export type Judge = (cell: number) => boolean;

/** Counts steps of work, and throws when there have been too many. */
export type Spend = (steps: number) => void;

const MAX_STEPS = 2e8;

/**
 * Walks back from a won board by presses that each add one to the shortest solution. A press that
 * fails once would fail later too, so it leaves the pool; when the pool is empty, it starts again.
 */
export function dealPar(puzzle: Puzzle, random: Random, par: number): number[] {
  const { states } = puzzle;
  const useful = range(puzzle.rows * puzzle.cols).filter((cell) => touched(puzzle, cell).length);
  let highest = 0;
  let steps = 0;
  const spend: Spend = (more) => {
    if ((steps += more) > MAX_STEPS) {
      fail('impossible', `No board of par ${par} was found: the highest was ${highest}`);
    }
  };
  let newJudge;
  for (let judge = witnessJudge(puzzle, useful); ; judge = newJudge()) {
    const cells = goalCells(puzzle, random.below(states));
    for (let pool = [...useful], length = 0; pool.length;) {
      const at = random.below(pool.length);
      const cell = pool[at];
      if (canUndo(puzzle, cells, cell, 1) && judge(cell)) {
        advance(puzzle, cells, cell, states - 1);
        if (++length === par) return cells;
        highest = Math.max(highest, length);
      } else {
        pool[at] = pool[pool.length - 1];
        pool.pop();
      }
    }
    spend(cells.length * 4000);
    newJudge ??= rivalJudges(puzzle, useful, spend);
  }
}
