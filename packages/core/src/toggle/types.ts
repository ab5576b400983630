import type { SeedOption } from '../game';
import type { SearchOptions } from '../base/search';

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

/** A cell that a press advances by one state, or by so many: backwards where that is negative. */
export type Effect = number | [cell: number, by: number];

/** For each press, what it advances. An entry is a cell, or `[cell, by]`. */
export type EffectLists = ArrayLike<ArrayLike<number | ArrayLike<number>>>;

/** What a press does: all of a puzzle but its cells and its goal. */
export interface Wiring {
  readonly rows: number;
  readonly cols: number;
  /** A list, of one number a cell, only where cells differ. */
  readonly states: number | number[];
  /** Not used where there are `effects` or `buttons`. */
  readonly pattern: PatternName | [rowStep: number, colStep: number][];
  readonly wrap: boolean;
  /** In rising order. */
  readonly holes: number[];
  /** For each cell, the cells that its press advances: each once, in rising order, no holes. */
  readonly effects?: Effect[][] | undefined;
  /** The same for each button. A move is then an index of this list. */
  readonly buttons?: Effect[][] | undefined;
}

export interface Puzzle extends Wiring {
  readonly kind: 'toggle';
  readonly litOnly: boolean;
  /** In a list, `null` is a cell that may end in any state. */
  readonly goal: GoalName | (number | null)[];
  /** One state a cell, row by row. A hole holds 0. */
  readonly cells: number[];
  /** How it is drawn, where not as a plain grid. `'cube'` is a grid that shows a cube's net. */
  readonly positions?: 'ring' | 'cube' | [x: number, y: number][] | undefined;
  /** Presses are still taken when the board is won. */
  readonly freePlay?: boolean | undefined;
}

export interface ToggleOptions extends SeedOption {
  /** A named variant. Other options override it where they can. */
  readonly preset?: PresetName | undefined;
  /** How many rows. @default 3 */
  readonly rows?: number | undefined;
  /** How many columns. @default 3 */
  readonly cols?: number | undefined;
  /** How many states a cell goes through, from 2 to 16: for all, or for each. @default 2 */
  readonly states?: number | ArrayLike<number> | undefined;
  /** The cells that a press advances: a name, or `[rowStep, colStep]` pairs. @default 'plus' */
  readonly pattern?: PatternName | ArrayLike<ArrayLike<number>> | undefined;
  /** Whether a pattern carries over the edges. @default false */
  readonly wrap?: boolean | undefined;
  /** Indexes of cells that are not there. */
  readonly holes?: ArrayLike<number> | undefined;
  /** In place of a pattern: for each cell, the cells that its press advances. */
  readonly effects?: EffectLists | undefined;
  /** Presses that are not cells: for each, the cells that it advances. A move is an index of this list. */
  readonly buttons?: EffectLists | undefined;
  /** Whether a cell in state 0 refuses a press. @default false */
  readonly litOnly?: boolean | undefined;
  /**
   * All in any one state, all 0, all 1, or a picture of one state a cell, with `null` for any.
   * @default 'same', or 'off' where cells differ in their number of states
   */
  readonly goal?: GoalName | ArrayLike<number | null> | undefined;
  /** For drawing only: a ring, a cube's net, or `[x, y]` for each cell. */
  readonly positions?: 'ring' | 'cube' | ArrayLike<ArrayLike<number>> | undefined;
  /** Whether presses are still taken when the board is won, as an editor needs. @default false */
  readonly freePlay?: boolean | undefined;
  /** This very board. Without it, a solvable and unsolved board is dealt. */
  readonly cells?: ArrayLike<number> | undefined;
  /** Deals a board whose shortest solution has exactly this many presses. */
  readonly par?: number | undefined;
  /** Deals only a board that has one shortest set of presses. @default false */
  readonly unique?: boolean | undefined;
}

export interface Solved {
  readonly solvable: true;
  /** Cells, or buttons, in playing order. One may come more than once. */
  readonly moves: number[];
  /** True only where it is proven that nothing is shorter. */
  readonly optimal: boolean;
}

/**
 * Multiply each cell's state by its weight and add up, modulo `modulus`. No press
 * changes that sum, and the board's sum is not the goal's.
 */
export interface Invariant {
  /** For the goal `'same'`, the state of the won board that this rules out. Otherwise 0. */
  readonly endState: number;
  /** The number of states or, where cells differ, the least common multiple of theirs. */
  readonly modulus: number;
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
  readonly timeMs?: number | undefined;
  /** With `false`, the first solution found is enough. @default true */
  readonly minimize?: boolean | undefined;
}

export interface ListOptions extends Pick<SearchOptions, 'timeMs' | 'now'> {
  /** The most that are listed. @default 100 */
  readonly limit?: number | undefined;
}

export interface Solutions {
  /** How many sets of presses win. Presses that bring their cells all the way round are not counted. */
  readonly count: bigint;
  /** The shortest of them, shortest first. */
  readonly moves: number[][];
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
   * Where every press is a cell that advances by one, one board in that many can be pressed into a given won board.
   */
  readonly quietFactors: number[];
}

export interface ToggleHint {
  readonly move: number;
  /** The length of the solution that this press starts. */
  readonly remaining: number;
  readonly optimal: boolean;
}
