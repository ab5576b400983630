import { reachableEnds } from '../solve/lit/bound';
import { searchLit } from '../solve/lit/search';
import { drawWonBoard, goalCells, ignoredCells, isWon } from '../rules/rules';
import { range } from '../../base/grid';
import { both, inTime, paceFor } from '../../base/pace';
import type { Model } from '../solve/linear/model';
import type { Walker } from './walker';

const MAX_STEPS = 90_000_000;
/** On more cells, those steps end far below what a walk reaches. */
const MAX_CELLS = 64;
/** How many won boards it starts from, where the goal leaves cells open. */
const DRAWN_BOARDS = 256;

/**
 * For lit-only pars that take detours, which no judge sees. It takes each allowed press back from
 * one of the hardest boards so far, and has the search measure what comes out.
 */
export function climb(model: Model, walker: Walker): number[] | undefined {
  const { puzzle, random, par } = walker;
  if (walker.useful.length > MAX_CELLS) return undefined;
  const pace = both(walker.overall, paceFor(MAX_STEPS));
  const ends = reachableEnds(model, puzzle);
  const wonBoards = ignoredCells(puzzle).length
    ? range(DRAWN_BOARDS).map(() => drawWonBoard(puzzle, random))
    : ends.map((endState) => goalCells(puzzle, endState));
  const byPar = [wonBoards];
  const seen = new Set<string>();
  return inTime(() => {
    while (byPar.length) {
      const boards = byPar[byPar.length - 1];
      if (!boards.length) {
        byPar.pop();
        continue;
      }
      const most = byPar.length;
      const [after] = boards.splice(random.below(boards.length), 1);
      for (const press of walker.useful) {
        if (!walker.canUndo(after, press)) continue;
        const cells = after.slice();
        walker.undo(cells, press);
        pace(20 * cells.length);
        const key = cells.join();
        if (seen.has(key)) continue;
        seen.add(key);
        const finished = searchLit(model, { ...puzzle, cells }, ends, most, pace);
        if (!finished) return undefined;
        const length = finished.moves?.length ?? most;
        // The search knows only the won boards that a press can end in, and there may be others.
        if (!isWon({ ...puzzle, cells })) {
          if (length === par && walker.accepts(cells)) return cells;
          walker.highest = Math.max(walker.highest, length);
        }
        (byPar[length] ??= []).push(cells);
      }
    }
    return undefined;
  });
}
