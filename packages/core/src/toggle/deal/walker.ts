import { range } from '../../base/grid';
import type { Random } from '../../base/random';
import { drawWonBoard, wasLit } from '../rules/rules';
import { amountOn, applyPress, isIdle, type Graph } from '../solve/linear/graph';
import type { Pace } from '../../base/pace';
import type { Vector } from '../solve/algebra/vector';
import type { Puzzle } from '../types';

/** Takes one more press of `cell` into a solution, if it can prove that it stays a shortest one. */
export type Judge = (cell: number) => boolean;

interface Walk {
  readonly cells: number[];
  readonly presses: number[];
}

/** The most presses that a walk leaves out when it builds on an earlier one. */
const MAX_DROPPED = 6;

/** Walks back from a won board, by presses that each add one to the shortest solution. */
export class Walker {
  /** The highest par of any board so far. */
  highest = 0;
  /** The cells whose press does something. */
  readonly useful: number[];
  /** The last walk that came within a press of the highest. */
  private promising: number[] = [];

  constructor(
    readonly puzzle: Puzzle,
    private readonly graph: Graph,
    readonly random: Random,
    readonly par: number,
    /** Whether a board of that par will do. */
    readonly accepts: (cells: number[]) => boolean,
    /** Counts the steps of the whole deal. */
    readonly overall: Pace,
  ) {
    this.useful = range(graph.pressCount).filter((cell) => !isIdle(graph, cell));
  }

  /** Gives the board if it reaches the par. With `buildOn`, it starts with most of a good walk. */
  walk(judge: Judge, buildOn = false): number[] | undefined {
    const { cells, presses } = this.takeBack(
      this.par,
      judge,
      buildOn ? this.mostOfPromising() : [],
    );
    if (presses.length >= this.highest - 1) this.promising = presses;
    this.highest = Math.max(this.highest, presses.length);
    return presses.length === this.par && this.accepts(cells) ? cells : undefined;
  }

  /** A board that `count` presses solve, with no proof that fewer do not. */
  wander(count: number, periods: Vector): number[] | undefined {
    const times = new Uint32Array(periods.length);
    const { cells, presses } = this.takeBack(count, (cell) => ++times[cell] < periods[cell]);
    return presses.length === count ? cells : undefined;
  }

  /** Turns `cells` into the board before a press of `cell`. */
  undo(cells: number[], cell: number): void {
    applyPress(this.graph, cells, cell, -1);
  }

  canUndo(cells: number[], cell: number): boolean {
    const { puzzle, graph } = this;
    return !puzzle.litOnly || wasLit(cells[cell], amountOn(graph, cell, cell), graph.states[cell]);
  }

  private takeBack(most: number, judge: Judge, first: number[] = []): Walk {
    const { puzzle, random } = this;
    const cells = drawWonBoard(puzzle, random);
    const presses: number[] = [];
    const take = (cell: number): boolean => {
      if (!this.canUndo(cells, cell) || !judge(cell)) return false;
      this.undo(cells, cell);
      presses.push(cell);
      return true;
    };
    first.forEach(take);
    // A press that the judge refuses once, it would refuse later too.
    for (const pool = this.useful.slice(); pool.length && presses.length < most;) {
      const at = random.below(pool.length);
      if (take(pool[at])) continue;
      pool[at] = pool[pool.length - 1];
      pool.pop();
    }
    return { cells, presses };
  }

  /** A shortest solution stays shortest when presses are taken out of it. */
  private mostOfPromising(): number[] {
    const presses = this.promising.slice();
    for (let count = 1 + this.random.below(MAX_DROPPED); count && presses.length; count--) {
      presses.splice(this.random.below(presses.length), 1);
    }
    return presses;
  }
}
