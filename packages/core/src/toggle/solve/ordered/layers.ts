// The boards that are so many moves from the start, or from a win: breadth first, a layer at a time.
import type { Pace } from '../../../base/pace';
import { Boards } from './boards';
import type { Machine } from './machine';

/** The boards whose numbers are `from` up to but not including `to`. */
export interface Layer {
  readonly from: number;
  readonly to: number;
}

export const NO_BOARDS: Layer = { from: 0, to: 0 };

export const sizeOf = ({ from, to }: Layer): number => to - from;
export const holds = ({ from, to }: Layer, index: number): boolean => index >= from && index < to;

/** Hears of a board one move from board `index`. The board is only lent. `true` ends the round. */
type Visit = (board: Int32Array, index: number, move: number) => boolean | void;

/** Goals that leave more boards open than this are not listed. */
const MAX_WON_BOARDS = 2 ** 16;

export class Layers {
  readonly boards: Boards;
  private readonly board: Int32Array;

  constructor(
    readonly machine: Machine,
    readonly pace: Pace,
  ) {
    this.boards = new Boards(machine.width);
    this.board = new Int32Array(machine.width);
  }

  /** The layer of the boards that `work` adds. */
  collect(work: () => unknown): Layer {
    const from = this.boards.count;
    work();
    return { from, to: this.boards.count };
  }

  /** The won boards that a press may lead to, or `undefined` where they are too many. */
  wonBoards(): Layer | undefined {
    const { machine, boards } = this;
    const { goals, fields } = machine;
    const counts = goals.map((goal) =>
      fields.reduce((count, { states }, cell) => (goal[cell] === null ? count * states : count), 1),
    );
    if (counts.reduce((sum, count) => sum + count) > MAX_WON_BOARDS) return undefined;
    return this.collect(() =>
      goals.forEach((goal, index) => {
        for (let choice = 0; choice < counts[index]; choice++) {
          let rest = choice;
          const cells = goal.map((state, cell) => {
            if (state !== null) return state;
            const chosen = rest % fields[cell].states;
            rest = (rest - chosen) / fields[cell].states;
            return chosen;
          });
          const board = machine.pack(cells);
          this.pace(machine.cost + 10 * cells.length);
          if (!machine.isForbidden(board)) boards.add(board);
        }
      }),
    );
  }

  /** Visits what each move makes of a board, forbidden or not. Tells whether a visit ended it. */
  after(index: number, visit: Visit): boolean {
    const { machine, boards, board } = this;
    const moveCount = machine.moves.length;
    this.pace(moveCount * machine.cost);
    for (let move = 0; move < moveCount; move++) {
      boards.read(index, board);
      if (machine.step(board, move) && visit(board, index, move)) return true;
    }
    return false;
  }

  /** The same for each board that leads to this one. */
  before(index: number, visit: Visit): boolean {
    const { machine, boards, board } = this;
    for (let move = 0; move < machine.moves.length; move++) {
      boards.read(index, board);
      const origins = machine.originsOf(board, move);
      for (let origin = 0; origin < origins; origin++) {
        if (origin) boards.read(index, board);
        if (origin) this.pace(machine.cost);
        if (machine.stepBack(board, move, origin) && visit(board, index, move)) return true;
      }
    }
    this.pace(machine.moves.length * machine.cost);
    return false;
  }

  /** The next layer in a direction, or `undefined` as soon as a board of `other` is met. */
  grow(layer: Layer, direction: 'after' | 'before', other: Layer): Layer | undefined {
    const { machine, boards } = this;
    const from = boards.count;
    // The start is the one board that may be forbidden.
    const meets: Visit = (board) =>
      holds(other, machine.isForbidden(board) ? boards.find(board) : boards.add(board));
    for (let index = layer.from; index < layer.to; index++) {
      if (direction === 'after' ? this.after(index, meets) : this.before(index, meets))
        return undefined;
    }
    return { from, to: boards.count };
  }
}
