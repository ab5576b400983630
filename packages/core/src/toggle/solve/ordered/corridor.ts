import { giveUp, inTime, type Pace } from '../../../base/pace';
import { holds, sizeOf, type Layer, type Layers } from './layers';

const OFF = 0;
const OPEN = 1;
/** Reached by the runs that are being tried, and by fewer. */
const JUST_REACHED = 2;
const REACHED = 3;

/** Each takes about 60 bytes. */
const MAX_RUNS = 800_000;

/** A move made one or more times, which leads to board `index`, `depth` moves from the start. */
interface Run {
  readonly index: number;
  readonly depth: number;
  readonly move: number;
  readonly previous: Run | undefined;
}

/** The boards that lie on a shortest solution. Every way through them, layer by layer, is one. */
export class Corridor {
  private readonly path: Layer[];
  private readonly marks: Uint8Array;
  private readonly board: Int32Array;

  /** `ahead` starts with the start. `behind` follows on, and its last layer holds the wins. */
  constructor(
    private readonly layers: Layers,
    ahead: Layer[],
    behind: Layer[],
  ) {
    const { machine, boards } = layers;
    this.path = ahead.concat(behind);
    this.marks = new Uint8Array(boards.count);
    this.board = new Int32Array(machine.width);
    const last = behind[behind.length - 1];
    for (const { from, to } of behind.slice(0, -1)) this.marks.fill(OPEN, from, to);
    for (let index = last.from; index < last.to; index++) {
      boards.read(index, this.board);
      if (machine.isWon(this.board)) this.marks[index] = OPEN;
    }
    for (let depth = ahead.length - 1; depth >= 0; depth--) this.mark(depth);
  }

  /** A way through with the fewest runs or, where time or room is too short to find that, any. */
  moves(): number[] {
    return inTime(() => this.withFewestRuns()) ?? this.anyMoves();
  }

  /** Whether all ways through make each press as often. */
  isUnique(pace: Pace): boolean {
    const { machine } = this.layers;
    let tallies = new Map([[0, machine.moves.map(() => 0)]]);
    for (let depth = 0; depth < this.path.length - 1; depth++) {
      const reached = new Map<number, number[]>();
      for (const [index, tally] of tallies) {
        for (let move = 0; move < tally.length; move++) {
          pace(machine.cost);
          const next = this.follow(index, depth, move);
          if (next < 0) continue;
          pace(20 * tally.length);
          const longer = tally.slice();
          longer[machine.sameAs[move]]++;
          // All won boards count as one.
          const key = depth === this.path.length - 2 ? 0 : next;
          if (reached.get(key)?.some((count, at) => count !== longer[at])) return false;
          reached.set(key, longer);
        }
      }
      tallies = reached;
    }
    return true;
  }

  /** Marks the boards of a layer that lead to a marked one, from whichever side is less work. */
  private mark(depth: number): void {
    const { layers, marks } = this;
    const { machine, boards } = layers;
    const [layer, next] = [this.path[depth], this.path[depth + 1]];
    let marked = 0;
    for (let index = next.from; index < next.to; index++) marked += marks[index];
    if (marked * machine.originCount < sizeOf(layer) * machine.moves.length) {
      const open = (board: Int32Array): void => {
        const index = boards.find(board);
        if (holds(layer, index)) marks[index] = OPEN;
      };
      for (let index = next.from; index < next.to; index++)
        if (marks[index]) layers.before(index, open);
      return;
    }
    const isOpen = (board: Int32Array): boolean => this.openAt(board, next) >= 0;
    for (let index = layer.from; index < layer.to; index++) {
      if (layers.after(index, isOpen)) marks[index] = OPEN;
    }
  }

  private openAt(board: Int32Array, layer: Layer): number {
    const index = this.layers.boards.find(board);
    return holds(layer, index) && this.marks[index] !== OFF ? index : -1;
  }

  /** The board that a move leads to, or -1 where it leaves the corridor. */
  private follow(index: number, depth: number, move: number): number {
    const { machine, boards } = this.layers;
    boards.read(index, this.board);
    return machine.step(this.board, move) ? this.openAt(this.board, this.path[depth + 1]) : -1;
  }

  /** Breadth first once more, where a whole run is one step. */
  private withFewestRuns(): number[] {
    const { marks, layers } = this;
    const { machine, pace } = layers;
    let runCount = 0;
    for (let runs: Run[] = [{ index: 0, depth: 0, move: -1, previous: undefined }]; ;) {
      for (const { index } of runs) marks[index] = REACHED;
      const longer: Run[] = [];
      for (const previous of runs) {
        for (let move = 0; move < machine.moves.length; move++) {
          for (let { index, depth } = previous; ;) {
            pace(machine.cost);
            index = this.follow(index, depth++, move);
            // A board that fewer runs reach goes on with this move by itself.
            if (index < 0 || marks[index] === REACHED) break;
            if (depth === this.path.length - 1) return movesOf({ index, depth, move, previous });
            if (marks[index] === JUST_REACHED) continue;
            marks[index] = JUST_REACHED;
            longer.push({ index, depth, move, previous });
            if (++runCount > MAX_RUNS) giveUp();
          }
        }
      }
      runs = longer;
    }
  }

  private anyMoves(): number[] {
    const moves: number[] = [];
    for (let index = 0, move = 0; moves.length < this.path.length - 1;) {
      const next = this.follow(index, moves.length, move);
      if (next < 0) move = (move + 1) % this.layers.machine.moves.length;
      else {
        moves.push(move);
        index = next;
      }
    }
    return moves;
  }
}

function movesOf(last: Run): number[] {
  const moves = Array<number>(last.depth).fill(0);
  for (let run = last; run.previous; run = run.previous)
    moves.fill(run.move, run.previous.depth, run.depth);
  return moves;
}
