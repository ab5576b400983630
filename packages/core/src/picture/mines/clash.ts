import type { Size } from '../../base/grid';
import { HIDDEN } from '../../mines/cells';
import { startBudget, unlessTangled } from '../../mines/solver/budget';
import { readView, toPosition } from '../../mines/solver/position';
import { tallyClues } from '../../mines/solver/tally';

/** A number around which no layout of mines fits, whatever their total and the player's flags. */
export function findClash({ rows, cols }: Size, names: readonly number[]): number | undefined {
  const cells = names.map((name) => Math.max(name, HIDDEN));
  const { clues } = toPosition(readView({ rows, cols, mines: 0, cells, flags: [] }));
  // A clock that counts its own readings, so that a picture always reads the same.
  let readings = 0;
  const spend = startBudget({ timeMs: 10, now: () => readings++ });
  const tallies = unlessTangled(() => tallyClues(clues, spend));
  return Array.isArray(tallies) ? undefined : tallies?.source;
}
