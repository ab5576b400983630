import { countBits } from '../base/countBits';

/** What each feature is worth, on boards that do not suit the network. Tuned by self-play. */
export const WEIGHTS = {
  clear: 0.1,

  // A line with a red cell has that value as its target.
  committed: -0.51,
  done: 0.63,
  /** Finished cells take up room until the rest follow, so a half-done line costs most. */
  halfDone: -0.24,
  waiting: -0.13,
  wantedTwiceInLine: -0.29,
  /** While it has empty cells: a target far from `max` cannot use every number. */
  targetAbove: -1.26,
  targetBelow: -0.64,

  // A line with no red cell can still take any target.
  open: -0.13,
  openSquared: -0.044,
  openFull: -0.11,
  openHighest: -0.11,
  openSpread: -0.03,

  // A spoilt line has blockers, which only a crossing line can remove.
  spoilt: -5,
  blocker: -0.1,
  /** For the share of its room that is used: the rest takes numbers that fit nowhere else. */
  spoiltUsed: -1,

  // All the lines that run one way.
  wanted: 0.78,
  wantedTwice: -6.7,
  /** A number that a nearly finished line wants will soon be wanted no more. */
  wantedBriefly: -0.5,
  /** For each different target among lines with an empty cell: a choice of what to wait for. */
  targets: 0.3,
  anyOpen: 0.37,
  crowded: -1.8,
} as const;

/** A row or a column. */
export interface LineRating {
  readonly worth: number;
  /** The value of its red cells, or 0 if it has none. */
  readonly target: number;
  /** A bit for each number that would finish one of its cells; past 32, numbers share bits. */
  readonly wants: number;
  /** How many cells are not finished. */
  readonly left: number;
  /** Those of a spoilt line do not count. */
  readonly empties: number;
  /** How many more numbers it can take, if it never clears. */
  readonly room: number;
  /** A bit for each green value, and the two extremes; 0 with no green cell. */
  readonly greens: number;
  readonly highest: number;
  readonly lowest: number;
  readonly spoilt: boolean;
  readonly clears: boolean;
}

/** Rates a line whose red cells are negative. */
export function rateLine(values: readonly number[], max: number): LineRating {
  const size = values.length;
  let target = 0;
  let reds = 0;
  let empties = 0;
  let highest = 0;
  let lowest = 0;
  let greens = 0;
  for (let at = 0; at < size; at++) {
    const value = values[at];
    if (value < 0) {
      target = Math.max(target, -value);
      reds++;
    } else if (value) {
      highest = Math.max(highest, value);
      lowest = Math.min(lowest || value, value);
      greens |= 1 << value;
    } else empties++;
  }
  const filled = size - empties;

  let done = 0;
  let blockers = 0;
  let wants = 0;
  for (let at = 0; reds && at < size; at++) {
    const value = values[at];
    if (!value) continue;
    const missing = target - Math.abs(value);
    if (!missing) done++;
    else if (value < 0 || missing < 0 || missing > max) blockers++;
    else wants |= 1 << missing;
  }

  let worth = 0;
  if (blockers) {
    const used = (filled + reds) / (2 * size);
    worth = WEIGHTS.spoilt + WEIGHTS.blocker * blockers + WEIGHTS.spoiltUsed * used;
  } else if (reds) {
    const waiting = filled - done;
    const offset = empties ? (target - max) / max : 0;
    worth =
      WEIGHTS.committed +
      ((WEIGHTS.done + WEIGHTS.halfDone * (size - done)) * done) / size +
      WEIGHTS.waiting * waiting +
      WEIGHTS.wantedTwiceInLine * (waiting - countBits(wants)) +
      (offset > 0 ? WEIGHTS.targetAbove * offset : WEIGHTS.targetBelow * -offset);
  } else if (filled) {
    worth =
      filled * (WEIGHTS.open + (WEIGHTS.openSquared * filled) / size) +
      (WEIGHTS.openHighest * highest + WEIGHTS.openSpread * filled * (highest - lowest)) / max +
      (empties ? 0 : WEIGHTS.openFull);
  }
  const spoilt = blockers > 0;
  const clears = reds ? done === size : !empties && highest === lowest;
  return {
    worth,
    target,
    wants: spoilt ? 0 : wants,
    left: size - done,
    empties: spoilt ? 0 : empties,
    room: size + empties - reds,
    greens,
    highest,
    lowest,
    spoilt,
    clears,
  };
}

/** Rates all the rows, or all the columns. A cell cannot serve two targets, so not both. */
export function rateSide(lines: readonly LineRating[], max: number): number {
  let worth = 0;
  let wants = 0;
  let wantedTwice = 0;
  let wantedBriefly = 0;
  let targets = 0;
  let empties = 0;
  let anyOpen = false;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    worth += line.worth;
    wantedTwice |= wants & line.wants;
    wants |= line.wants;
    if (line.left <= 2) wantedBriefly |= line.wants;
    empties += line.empties;
    if (!line.target) anyOpen = true;
    else if (line.empties) targets |= 1 << line.target;
  }
  const coverage =
    WEIGHTS.wanted * countBits(wants) +
    WEIGHTS.wantedTwice * countBits(wantedTwice) +
    WEIGHTS.wantedBriefly * countBits(wantedBriefly);
  return (
    worth +
    coverage / Math.min(max, 32) +
    WEIGHTS.targets * countBits(targets) +
    (anyOpen ? WEIGHTS.anyOpen : 0) +
    WEIGHTS.crowded / (empties + 2)
  );
}
