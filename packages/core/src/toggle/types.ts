import type { SeedOption } from '../game';
import type { SearchOptions } from '../search';

export type PatternName = 'plus' | 'x' | 'square' | 'knight' | 'lines' | 'hex';

export type PresetName =
  | 'classic'
  | 'mini'
  | 'tricolor'
  | 'deluxe'
  | 'knight'
  | 'lines'
  | 'merlin'
  | 'cube'
  | 'hex'
  | 'litOnly';

export type GoalName = 'same' | 'off' | 'on';

/** What a press does: all of a puzzle but its cells and its goal. */
export interface Wiring {
  readonly rows: number;
  readonly cols: number;
  readonly states: number;
  /** Not used where there are `effects`. */
  readonly pattern: PatternName | [rowStep: number, colStep: number][];
  readonly wrap: boolean;
  /** In rising order. */
  readonly holes: number[];
  /** For each cell, the cells that its press advances: each once, in rising order, no holes. */
  readonly effects?: number[][];
}

export interface Puzzle extends Wiring {
  readonly kind: 'toggle';
  readonly litOnly: boolean;
  readonly goal: GoalName | number[];
  /** One state a cell, row by row. A hole holds 0. */
  readonly cells: number[];
}

export interface ToggleOptions extends SeedOption {
  /** A named variant. Other options override it where they can. */
  readonly preset?: PresetName;
  /** @default 3 */
  readonly rows?: number;
  /** @default 3 */
  readonly cols?: number;
  /** How many states a cell goes through, from 2 to 16. @default 2 */
  readonly states?: number;
  /** The cells that a press advances: a name, or `[rowStep, colStep]` pairs. @default 'plus' */
  readonly pattern?: PatternName | ArrayLike<ArrayLike<number>>;
  /** Whether a pattern carries over the edges. @default false */
  readonly wrap?: boolean;
  /** Indexes of cells that are not there. */
  readonly holes?: ArrayLike<number>;
  /** In place of a pattern: for each cell, the cells that its press advances. */
  readonly effects?: ArrayLike<ArrayLike<number>>;
  /** Whether a cell in state 0 refuses a press. @default false */
  readonly litOnly?: boolean;
  /** All in any one state, all 0, all 1, or a picture of one state a cell. @default 'same' */
  readonly goal?: GoalName | ArrayLike<number>;
  /** This very board. Without it, a solvable and unsolved board is dealt. */
  readonly cells?: ArrayLike<number>;
  /** Deals a board whose shortest solution has exactly this many presses. */
  readonly par?: number;
}

export interface Solved {
  readonly solvable: true;
  /** Cells in playing order. A cell may come more than once. */
  readonly moves: number[];
  /** True only where it is proven that nothing is shorter. */
  readonly optimal: boolean;
}

/**
 * Multiply each cell's state by its weight and add up, modulo the number of states. No press
 * changes that sum, and the board's sum is not the goal's.
 */
export interface Invariant {
  /** For the goal `'same'`, the state of the won board that this rules out. Otherwise 0. */
  readonly endState: number;
  readonly weights: number[];
  readonly boardSum: number;
  readonly goalSum: number;
}

export type Proof =
  /** One invariant rules out the goal; `'same'` has one for each state. */
  | { readonly type: 'invariant'; readonly invariants: Invariant[] }
  /** Lit-only: no press of a lit cell ends in a won board, but for those that `invariants` rule out. */
  | { readonly type: 'no-last-move'; readonly invariants: Invariant[] }
  /** Lit-only: every board that can be reached was tried. */
  | { readonly type: 'exhausted'; readonly boards: number };

export interface Unsolvable {
  readonly solvable: false;
  readonly proof: Proof;
  /** The fewest changes found that make the board solvable. Empty if none was found. */
  readonly repair: Change[];
}

/** Set this cell to this state. */
export interface Change {
  readonly cell: number;
  readonly state: number;
}

/** Time ran out before any solution was found. Only a lit-only board can end so. */
export interface Undecided {
  readonly solvable: null;
}

export type Solution = Solved | Unsolvable | Undecided;

export interface SolveOptions extends SearchOptions<Solved> {
  /** How long it may run, in milliseconds. @default 5000 */
  readonly timeMs?: number;
  /** With `false`, the first solution found is enough. @default true */
  readonly minimize?: boolean;
}

/** What the rules alone say about a puzzle. */
export interface Analysis {
  /** The cells that are not holes. */
  readonly cellCount: number;
  /**
   * The fewest quiet press sets (those that change nothing) from which all are made. For a prime
   * number of states, there are `states ** nullity` of them.
   */
  readonly nullity: number;
  /**
   * Numbers whose product is the count of quiet press sets, which can be too large for a number.
   * One board in that many can be pressed into a given won board.
   */
  readonly quietFactors: number[];
}

export interface ToggleHint {
  readonly move: number;
  /** The length of the solution that this press starts. */
  readonly remaining: number;
  readonly optimal: boolean;
}
