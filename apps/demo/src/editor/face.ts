import { mostStates, stopsAnywhere } from './rules/edits';
import type { Sheet } from './sheet';

export type Face = Sheet['face'];

/** The most states of a cell that wraps, and that a lamp or a dial can show. */
export const MAX_ROUND = 16;
const MAX_STOPPING = 1000;
/** The most cells that are listed one by one. */
export const MAX_LISTED = 36;

/** How the cells are drawn: as the player chose, unless that cannot show them. A bare code has no choice. */
export function faceOf({ face, puzzle }: Sheet): Face {
  const states = mostStates(puzzle);
  if (states > MAX_ROUND) return isGauge(face) ? face : 'counter';
  if (puzzle.cells.length > MAX_LISTED) return isGauge(face) ? 'lamp' : face;
  const slides = face === 'lamp' && puzzle.rows === 1 && states > 2 && stopsAnywhere(puzzle);
  return slides ? 'slider' : face;
}

const isGauge = (face: Face): boolean => face === 'slider' || face === 'counter' || face === 'jug';

/** A gauge shows all its states side by side, where other cells show one at a time. */
export const hasGauges = (sheet: Sheet): boolean => isGauge(faceOf(sheet));

/** People count a slider's holes from 1. */
export const firstNumber = (sheet: Sheet): number => (faceOf(sheet) === 'slider' ? 1 : 0);

/** The component would number these from 0, as it does every cell that comes round. */
export const hasRoundPlates = (sheet: Sheet): boolean =>
  faceOf(sheet) === 'slider' && sheet.puzzle.ends !== 'stop';

/** How a cell's size is asked for: a counter by its highest number, which is one `less` than its states. */
export function countingOf(sheet: Sheet): { less: number; max: number } {
  return {
    less: faceOf(sheet) === 'counter' ? 1 : 0,
    max: stopsAnywhere(sheet.puzzle) ? MAX_STOPPING : MAX_ROUND,
  };
}
