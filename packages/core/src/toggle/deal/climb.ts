import { reachableEnds } from '../lit/bound';
import { searchLit } from '../lit/search';
import { goalCells } from '../rules';
import { inTime, paceFor } from '../solver/pace';
import type { System } from '../solver/system';
import type { Walker } from './walker';

const MAX_STEPS = 90_000_000;
/** On more cells, those steps end far below what a walk reaches. */
const MAX_CELLS = 64;

/**
 * For lit-only pars that take detours, which no judge sees. It takes each allowed press back from
 * one of the hardest boards so far, and has the search measure what comes out.
 */
export function climb(system: System, walker: Walker): number[] | undefined {
  const { puzzle, random, par } = walker;
  if (walker.useful.length > MAX_CELLS) return undefined;
  const pace = paceFor(MAX_STEPS);
  const ends = reachableEnds(system, puzzle);
  const byPar = [ends.map((endState) => goalCells(puzzle, endState))];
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
        const finished = searchLit(system, { ...puzzle, cells }, ends, most, pace);
        if (!finished) return undefined;
        const length = finished.moves?.length ?? most;
        if (length === par) return cells;
        walker.highest = Math.max(walker.highest, length);
        (byPar[length] ??= []).push(cells);
      }
    }
    return undefined;
  });
}
