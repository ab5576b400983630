import { rateLine, rateSide, WEIGHTS, type LineRating } from './evaluate';
import { place, withSigns } from './place';
import type { Position } from './types';

/** All the rows, or all the columns. */
interface Side {
  /** From one line to the next, and from one cell of a line to the next. */
  readonly lineStride: number;
  readonly cellStride: number;
  /** Each line's cells, the red ones negative. */
  readonly values: number[][];
  readonly ratings: LineRating[];
  readonly worth: number;
}

/** A run of moves, and where it leads. */
export interface Path {
  readonly position: Position;
  readonly moves: readonly number[];
  /** The worth of the lines cleared on the way. */
  readonly banked: number;
  /** The better one first. */
  readonly sides: readonly Side[];
}

/** A path with one more move, which is played out only if it stays among the best. */
export interface Candidate {
  readonly from: Path;
  readonly cell: number;
  readonly number: number;
  readonly worth: number;
}

/** A side that is this much worse than the other is looked at only for a line to clear. */
const HOPELESS = 2;
/** How many different green cells of one line are tried, which bounds the work on large boards. */
const MAX_GREENS = 6;

export function startPath(position: Position, moves: number[] = [], banked = 0): Path {
  const signed = withSigns(position);
  const rows = readSide(signed, position, position.size, 1);
  const cols = readSide(signed, position, 1, position.size);
  return { position, moves, banked, sides: cols.worth > rows.worth ? [cols, rows] : [rows, cols] };
}

export function follow({ from, cell, number }: Omit<Candidate, 'worth'>): Path {
  const { size, cells, locked, score, max } = from.position;
  const position = { size, cells: cells.slice(), locked: locked.slice(), score, max };
  place(position, cell, number);
  const gain = position.cells[cell] ? 0 : WEIGHTS.clear;
  return startPath(position, [...from.moves, cell], from.banked + gain);
}

export function worthOf({ banked, sides }: Path): number {
  return banked + sides[0].worth;
}

/** The best `width` ways to put `number` on any of `paths`, the best first. */
export function extend(paths: readonly Path[], number: number, width: number): Candidate[] {
  const best: Candidate[] = [];
  for (const path of paths) {
    const [better, worse] = path.sides;
    const fits = addCandidates(path, better, number, false, best, width);
    addCandidates(path, worse, number, false, best, width);
    if (!fits) addCandidates(path, better, number, true, best, width);
  }
  return best;
}

/** Tries `number` on each line of a side, and tells whether it found a place. */
function addCandidates(
  from: Path,
  side: Side,
  number: number,
  maySpoil: boolean,
  best: Candidate[],
  width: number,
): boolean {
  const { size, max } = from.position;
  const { ratings } = side;
  const onlyToClear = side.worth < from.sides[0].worth - HOPELESS;
  let found = false;
  for (let line = 0; line < size; line++) {
    const before = ratings[line];
    if (onlyToClear && (before.spoilt || before.empties > 1)) continue;
    const values = side.values[line];
    const mustMatch = before.target > 0 && !before.spoilt && !maySpoil;
    let greensLeft = before.spoilt ? 1 : MAX_GREENS;
    let emptyTried = false;
    for (let at = 0; at < size; at++) {
      const value = values[at];
      // Within a line, one empty cell is as good as another.
      if (value < 0 || (!value && emptyTried)) continue;
      if (!value) emptyTried = true;
      else if ((mustMatch && value + number !== before.target) || greensLeft-- <= 0) continue;

      values[at] = value ? -value - number : number;
      const after = rateLine(values, max);
      values[at] = value;
      if (onlyToClear ? !after.clears : after.spoilt && !before.spoilt && !maySpoil) continue;

      found = true;
      const cell = line * side.lineStride + at * side.cellStride;
      ratings[line] = after;
      const worth = after.clears
        ? worthOf(follow({ from, cell, number }))
        : from.banked + rateSide(ratings, max);
      ratings[line] = before;
      const rank = rankAmong(best, worth);
      if (rank >= width) continue;
      best.splice(rank, 0, { from, cell, number, worth });
      if (best.length > width) best.pop();
    }
  }
  return found;
}

/** Boards of equal worth are nearly always mirror images, which would crowd out the rest. */
function rankAmong(best: readonly Candidate[], worth: number): number {
  let rank = best.length;
  while (rank && best[rank - 1].worth < worth - 1e-9) rank--;
  return rank && best[rank - 1].worth < worth + 1e-9 ? Infinity : rank;
}

function readSide(
  signed: readonly number[],
  { size, max }: Position,
  lineStride: number,
  cellStride: number,
): Side {
  const values: number[][] = [];
  const ratings: LineRating[] = [];
  for (let line = 0; line < size; line++) {
    const own = Array<number>(size);
    for (let at = 0; at < size; at++) own[at] = signed[line * lineStride + at * cellStride];
    values.push(own);
    ratings.push(rateLine(own, max));
  }
  return { lineStride, cellStride, values, ratings, worth: rateSide(ratings, max) };
}
