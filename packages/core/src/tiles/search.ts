import { rateBoard, rateLine, WEIGHTS, type LineRating } from './evaluate';
import { place, withSigns } from './place';
import type { Position } from './types';

/** A run of moves, and where it leads. */
interface Path {
  readonly position: Position;
  readonly moves: readonly number[];
  /** The worth of the lines cleared on the way. */
  readonly banked: number;
}

/** A path with one more move, which is played out only if it stays among the best. */
interface Candidate {
  readonly from: Path;
  readonly cell: number;
  readonly worth: number;
  readonly clears: boolean;
}

/** The lines that run one way: each one's worth, and their sum. */
interface Side {
  readonly worths: number[];
  readonly worth: number;
  readonly wants: number;
  /** For each line, what the others want. */
  readonly othersWant: number[];
}

/**
 * A beam search: the best cells found for `numbers`, in order, among `width` paths at a time.
 * It gives fewer where the game must end sooner, or once `timeLeft` runs out.
 */
export function search(
  position: Position,
  numbers: readonly number[],
  width: number,
  timeLeft: () => number,
): readonly number[] {
  let paths: Path[] = [{ position, moves: [], banked: 0 }];
  for (const [depth, number] of numbers.entries()) {
    const best: Candidate[] = [];
    const keep = depth < numbers.length - 1 ? width : 1;
    for (const path of paths) addCandidates(path, number, best, keep);
    if (!best.length) break;
    paths = best.map(({ from, cell, clears }) => ({
      position: placed(from.position, cell, number),
      moves: [...from.moves, cell],
      banked: from.banked + (clears ? WEIGHTS.clear : 0),
    }));
    if (timeLeft() <= 0) break;
  }
  return paths[0].moves;
}

/** Tries `number` on every cell. Unless a line clears, only two lines need a new rating. */
function addCandidates(from: Path, number: number, best: Candidate[], keep: number): void {
  const { size, max } = from.position;
  const signed = withSigns(from.position);
  const [rows, cols] = rateSides(signed, size, max);
  const inRow = blankRating();
  const inCol = blankRating();
  for (let cell = 0; cell < signed.length; cell++) {
    const value = signed[cell];
    if (value < 0) continue;
    const col = cell % size;
    const row = (cell - col) / size;
    signed[cell] = value ? -value - number : number;
    rateLine(signed, size, max, row, inRow);
    rateLine(signed, size, max, size + col, inCol);
    signed[cell] = value;
    const clears = inRow.full || inCol.full;
    const worth =
      from.banked +
      (clears
        ? WEIGHTS.clear + ratePosition(placed(from.position, cell, number))
        : rateBoard(
            rows.worth - rows.worths[row] + inRow.worth,
            rows.othersWant[row] | inRow.wants,
            cols.worth - cols.worths[col] + inCol.worth,
            cols.othersWant[col] | inCol.wants,
          ));
    let rank = best.length;
    while (rank && best[rank - 1].worth < worth - 1e-9) rank--;
    // Boards of equal worth are nearly always mirror images, which would crowd out the rest.
    if (rank >= keep || (rank && best[rank - 1].worth < worth + 1e-9)) continue;
    best.splice(rank, 0, { from, cell, worth, clears });
    if (best.length > keep) best.pop();
  }
}

export function ratePosition(position: Position): number {
  const [rows, cols] = rateSides(withSigns(position), position.size, position.max);
  return rateBoard(rows.worth, rows.wants, cols.worth, cols.wants);
}

function rateSides(signed: readonly number[], size: number, max: number): Side[] {
  const rating = blankRating();
  return [0, size].map((firstLine) => {
    const worths: number[] = [];
    const lineWants: number[] = [];
    let worth = 0;
    let wants = 0;
    let wantedTwice = 0;
    for (let line = firstLine; line < firstLine + size; line++) {
      rateLine(signed, size, max, line, rating);
      worths.push(rating.worth);
      lineWants.push(rating.wants);
      worth += rating.worth;
      wantedTwice |= wants & rating.wants;
      wants |= rating.wants;
    }
    return {
      worths,
      worth,
      wants,
      othersWant: lineWants.map((own) => (wants & ~own) | wantedTwice),
    };
  });
}

function blankRating(): LineRating {
  return { worth: 0, wants: 0, full: false };
}

function placed(position: Position, cell: number, number: number): Position {
  const draft = { ...position, cells: position.cells.slice(), locked: position.locked.slice() };
  place(draft, cell, number);
  return draft;
}
