/** What each feature of a board is worth. Tuned by self-play, on other seeds than the bench's. */
export const WEIGHTS = {
  clear: 130,
  /** For each different number that would bring some cell to its line's target. */
  wanted: 2.5,

  // A line with a target: its red value, or else its highest green one.
  done: 0.8,
  doneSquared: 5.9,
  waiting: -1.45,
  /** For each empty cell, by the share of numbers that can be no part of the target. */
  unusable: -4.1,

  // A line with no red cell can still take any target.
  open: 0.57,
  openFilled: -0.2,
  openFilledSquared: 0.56,
  openSpread: -0.86,

  // A spoilt line has blockers, which only a crossing line can remove.
  spoilt: -9.1,
  blocker: -0.7,
  spoiltRed: -0.6,
  spoiltGreen: -0.2,
} as const;

export interface LineRating {
  worth: number;
  /** A bit for each number that would finish one of its cells; past 32, numbers share bits. */
  wants: number;
  full: boolean;
}

/**
 * Rates row `line`, or column `line - size`, of a board whose red cells are negative. It writes
 * into `rating`, since the search rates too many lines to make an object for each.
 */
export function rateLine(
  signed: readonly number[],
  size: number,
  max: number,
  line: number,
  rating: LineRating,
): void {
  const first = line < size ? line * size : line - size;
  const stride = line < size ? 1 : size;
  const end = first + size * stride;
  let target = 0;
  let reds = 0;
  let highest = 0;
  let lowest = max;
  for (let at = first; at < end; at += stride) {
    const value = signed[at];
    if (value < 0) {
      target = Math.max(target, -value);
      reds++;
    } else if (value) {
      highest = Math.max(highest, value);
      lowest = Math.min(lowest, value);
    }
  }
  target ||= highest;

  let done = 0;
  let waiting = 0;
  let blockers = 0;
  let wants = 0;
  for (let at = first; at < end; at += stride) {
    const value = signed[at];
    if (!value) continue;
    const missing = target - Math.abs(value);
    if (!missing) done++;
    else if (value < 0 || missing < 0 || missing > max) blockers++;
    else {
      waiting++;
      wants |= 1 << missing;
    }
  }

  const filled = done + waiting + blockers;
  rating.full = done === size;
  rating.wants = reds && !blockers ? wants : 0;
  if (blockers) {
    rating.worth =
      WEIGHTS.spoilt +
      WEIGHTS.blocker * blockers +
      WEIGHTS.spoiltRed * reds +
      WEIGHTS.spoiltGreen * (filled - reds);
    return;
  }
  rating.worth =
    done * (WEIGHTS.done + (WEIGHTS.doneSquared * done) / size) +
    WEIGHTS.waiting * waiting +
    WEIGHTS.unusable * Math.min(1, Math.abs(target - max - 0.5) / max) * (size - filled);
  if (reds) return;
  const open =
    WEIGHTS.open +
    filled * (WEIGHTS.openFilled + (WEIGHTS.openFilledSquared * filled) / size) +
    (filled && (WEIGHTS.openSpread * (highest - lowest)) / max);
  rating.worth = Math.max(rating.worth, open);
}

/** A cell cannot serve two targets, so a board counts by its rows or by its columns, not both. */
export function rateBoard(rows: number, rowWants: number, cols: number, colWants: number): number {
  return Math.max(
    rows + WEIGHTS.wanted * countBits(rowWants),
    cols + WEIGHTS.wanted * countBits(colWants),
  );
}

function countBits(bits: number): number {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}
