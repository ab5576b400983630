import { checkFields, checkInteger, checkList, checkSize } from '../base/check';
import { EXPLODED, FLAGGED, HIDDEN, MAX_CELLS } from './cells';
import { checkShape } from './shape';
import type { MinesGame, MinesView } from './types';

const ofGames = new WeakSet<MinesView>();

/** Whether `view` made it from a game, so that some layout is sure to fit it. */
export const isOfGame = (seen: MinesView): boolean => ofGames.has(seen);

/**
 * Gives what the player sees of a game, without its hidden mines. The solver's functions take this.
 */
export function view(game: MinesGame): MinesView {
  checkShape(game);
  const { rows, cols, mines, cells } = game;
  const seen = cells.slice();
  const flags: number[] = [];
  for (let cell = 0; cell < seen.length; cell++) {
    if (seen[cell] === FLAGGED) flags.push(cell);
    if (seen[cell] === FLAGGED || seen[cell] === EXPLODED) seen[cell] = HIDDEN;
  }
  const made = { rows, cols, mines, cells: seen, flags };
  ofGames.add(made);
  return made;
}

/** Checks all of a view but its flags, which the solver does not read. */
export function checkView(seen: MinesView): MinesView {
  checkFields('The view', seen);
  const size = checkSize(seen.rows, seen.cols, MAX_CELLS);
  return {
    rows: seen.rows,
    cols: seen.cols,
    mines: checkInteger('mines', seen.mines, 0, MAX_CELLS),
    cells: checkList('cells', seen.cells, size, size, (shown) =>
      checkInteger('each of cells', shown, HIDDEN, 8),
    ),
  };
}

export function checkFlags({ flags = [], cells }: MinesView): number[] {
  return checkList('flags', flags, 0, cells.length, (flag) =>
    checkInteger('each of flags', flag, 0, cells.length - 1),
  );
}
