/** What each feature of a board is worth. Tuned by self-play, on other seeds than the bench's. */
export const WEIGHTS = {
  done: 0.83,
  waiting: -1.45,
  nearlyFull: 5.9,
  awkward: 4.12,
  uncommitted: 0.57,
  loose: -0.2,
  looseSquared: 0.56,
  spoilt: 9.08,
  blocker: 0.68,
  spoiltRed: 0.59,
  crossing: -0.03,
  wanted: 2.41,
  crossWanted: 0.07,
  clear: 130.27,
  repeated: 0.05,
  spread: 0.86,
  green: 0.2,
};

export interface LineRating {
  worth: number;
  /** A bit for each number that would finish one of its cells; past 32, numbers share bits. */
  wants: number;
  full: boolean;
}

/** Rates row `line`, or column `line - size`, into `rating`: the search does so too often to allocate. */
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
  let repeats = 0;
  let wants = 0;
  for (let at = first; at < end; at += stride) {
    const value = signed[at];
    if (!value) continue;
    const missing = target - Math.abs(value);
    if (!missing) done++;
    else if (value < 0 || missing < 0 || missing > max) blockers++;
    else {
      waiting++;
      if (wants & (1 << missing)) repeats++;
      wants |= 1 << missing;
    }
  }

  const filled = done + waiting + blockers;
  rating.full = done === size;
  rating.wants = reds && !blockers ? wants : 0;
  if (blockers) {
    rating.worth =
      -WEIGHTS.spoilt -
      WEIGHTS.blocker * blockers -
      WEIGHTS.spoiltRed * reds -
      WEIGHTS.green * (filled - reds);
    return;
  }
  const unusable = Math.min(1, Math.abs(target - max - 0.5) / max);
  const committed =
    WEIGHTS.done * done +
    WEIGHTS.waiting * waiting +
    (WEIGHTS.nearlyFull * done * done) / size -
    WEIGHTS.repeated * repeats -
    WEIGHTS.awkward * unusable * (size - filled);
  if (reds) {
    rating.worth = committed;
    return;
  }
  const loose =
    WEIGHTS.uncommitted +
    WEIGHTS.loose * filled +
    (WEIGHTS.looseSquared * filled * filled) / size -
    (filled ? (WEIGHTS.spread * (highest - lowest)) / max : 0);
  rating.worth = Math.max(loose, committed);
}

export function rateBoard(rows: number, rowWants: number, cols: number, colWants: number): number {
  const byRows = rows + WEIGHTS.wanted * countBits(rowWants) + WEIGHTS.crossing * cols;
  const byCols = cols + WEIGHTS.wanted * countBits(colWants) + WEIGHTS.crossing * rows;
  return Math.max(byRows, byCols) + WEIGHTS.crossWanted * countBits(rowWants | colWants);
}

function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
