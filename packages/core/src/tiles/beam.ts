import { rateLine, type LineRating } from './evaluate';
import { place, withSigns } from './place';
import type { Position } from './types';

/** A way to tell good boards from bad. */
export interface Judge {
  /** Rates all the rows, or all the columns. */
  rate(lines: readonly LineRating[], max: number): number;
  /** What a clear is worth, beyond the board that it leaves. */
  readonly clear?: number | undefined;
}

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
  readonly judge: Judge;
  /** Its `max` is the one that the path began with, so that all paths are rated alike. */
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

export function startPath(judge: Judge, position: Position): Path {
  const signed = withSigns(position);
  const rows = readSide(judge, signed, position, position.size, 1);
  const cols = readSide(judge, signed, position, 1, position.size);
  return { judge, position, moves: [], banked: 0, sides: betterFirst(rows, cols) };
}

export function follow({ from, cell, number }: Omit<Candidate, 'worth'>): Path {
  const { judge, banked, sides } = from;
  const { size, cells, locked, score, max } = from.position;
  const position = { size, cells: cells.slice(), locked: locked.slice(), score, max };
  place(position, cell, number);
  position.max = max;
  const moves = [...from.moves, cell];
  if (!position.cells[cell]) {
    return { ...startPath(judge, position), moves, banked: banked + (judge.clear ?? 0) };
  }
  const first = withNumber(from, sides[0], cell, number);
  const second = withNumber(from, sides[1], cell, number);
  return { judge, position, moves, banked, sides: betterFirst(first, second) };
}

export function worthOf({ banked, sides }: Path): number {
  return banked + sides[0].worth;
}

/** The best `width` ways to put `number` on any of `paths`, the best first. */
export function extend(paths: Iterable<Path>, number: number, width: number): Candidate[] {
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
  const onlyToClear = isHopeless(from, side);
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

      values[at] = added(value, number);
      const after = rateLine(values, max);
      values[at] = value;
      if (onlyToClear ? !after.clears : after.spoilt && !before.spoilt && !maySpoil) continue;

      found = true;
      const cell = line * side.lineStride + at * side.cellStride;
      ratings[line] = after;
      const worth = after.clears
        ? worthOf(follow({ from, cell, number }))
        : from.banked + from.judge.rate(ratings, max);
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

function betterFirst(one: Side, other: Side): Side[] {
  return other.worth > one.worth ? [other, one] : [one, other];
}

function isHopeless(path: Path, side: Side): boolean {
  return side.worth < path.sides[0].worth - HOPELESS;
}

function added(value: number, number: number): number {
  return value ? -value - number : number;
}

/** A side after a move that clears nothing, and so changes one of its lines. */
function withNumber(from: Path, side: Side, cell: number, number: number): Side {
  const { size, max } = from.position;
  const { lineStride, cellStride } = side;
  const line = Math.floor(cell / lineStride) % size;
  const at = Math.floor(cell / cellStride) % size;
  const values = side.values.slice();
  const ratings = side.ratings.slice();
  values[line] = values[line].slice();
  values[line][at] = added(values[line][at], number);
  ratings[line] = rateLine(values[line], max);
  const worth = isHopeless(from, side) ? -Infinity : from.judge.rate(ratings, max);
  return { lineStride, cellStride, values, ratings, worth };
}

function readSide(
  judge: Judge,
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
  return { lineStride, cellStride, values, ratings, worth: judge.rate(ratings, max) };
}
