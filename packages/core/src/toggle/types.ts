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

/** What a cell does past its last state or under 0: it comes round, or it jams the whole press. */
export type End = 'wrap' | 'stop';

/** One state a cell, with `null` for any. */
export type BoardPattern = (number | null)[];

/** The parts of a press, which apply in this order. */
export interface PressParts {
  /** Each listed cell must be in one of its listed states, or the press is not allowed. */
  readonly when: [cell: number, states: number[]][];
  /** What a plain list does. */
  readonly add: Effect[];
  /** The `add` is made again and again until it would jam, as one move. It must work once. */
  readonly repeat: boolean;
  /** In each, every cell's state moves to the next listed cell, and the last one's to the first. */
  readonly cycles: number[][];
  /** Puts cells in given states. */
  readonly set: [cell: number, state: number][];
}

/** A press as a puzzle holds it: a plain list where it only adds, or else the parts that it has. */
export type Press = Effect[] | Partial<PressParts>;

/** The parts of a press, as `create` takes them. See `PressParts`. */
export interface PressOptions {
  readonly when?: ArrayLike<ArrayLike<number | ArrayLike<number>>> | undefined;
  readonly add?: ArrayLike<number | ArrayLike<number>> | undefined;
  readonly repeat?: boolean | undefined;
  readonly cycles?: ArrayLike<ArrayLike<number>> | undefined;
  readonly set?: ArrayLike<ArrayLike<number>> | undefined;
}

/** For each press, its parts, or a list of what it advances, whose entries are a cell or `[cell, by]`. */
export type EffectLists = ArrayLike<ArrayLike<number | ArrayLike<number>> | PressOptions>;

/** Why a press is not allowed. */
export type Refusal =
  /** It would push `cell` under 0 (`'low'`) or past its last state (`'high'`). */
  | { readonly reason: 'jam'; readonly cell: number; readonly end: 'low' | 'high' }
  /** `cell` is in none of `states`. Under `litOnly`, that is the pressed cell. */
  | { readonly reason: 'condition'; readonly cell: number; readonly states: number[] }
  /** It would lead to the board that stands at `index` in `forbidden`. */
  | { readonly reason: 'forbidden'; readonly index: number }
  | { readonly reason: 'hole' };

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
  /** For each cell, its press. That lists the cells it advances once each, in rising order. */
  readonly effects?: Press[] | undefined;
  /** The same for each button. A move is then an index of this list. */
  readonly buttons?: Press[] | undefined;
  /** Left out where all cells wrap, and a list only where they differ. */
  readonly ends?: 'stop' | End[] | undefined;
  /** With n presses, move n + i is press i backwards. */
  readonly reversible?: boolean | undefined;
}

export interface Puzzle extends Wiring {
  readonly kind: 'toggle';
  readonly litOnly: boolean;
  /** A name, a board, or two boards or more of which any wins. `goalsOf` lists them all alike. */
  readonly goal: GoalName | BoardPattern | BoardPattern[];
  /** Boards that no press may lead to. */
  readonly forbidden?: BoardPattern[] | undefined;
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
  /** How many states a cell has, from 2 to 16, or to 1,000 if it stops: for all, or for each. @default 2 */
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
  /** Whether a cell comes round at its ends or jams the press: for all, or for each. @default 'wrap' */
  readonly ends?: End | ArrayLike<End> | undefined;
  /** Whether presses can be made backwards: with n presses, move n + i takes back press i. @default false */
  readonly reversible?: boolean | undefined;
  /** Boards that no press may lead to, each one state a cell, with `null` for any. */
  readonly forbidden?: ArrayLike<ArrayLike<number | null>> | undefined;
  /** Whether a cell in state 0 refuses a press. @default false */
  readonly litOnly?: boolean | undefined;
  /**
   * All in any one state, all 0, all 1, or a picture of one state a cell, with `null` for any.
   * Of a list of pictures, any wins.
   * @default 'same', or 'off' where cells differ in their number of states
   */
  readonly goal?:
    GoalName | ArrayLike<number | null> | ArrayLike<ArrayLike<number | null>> | undefined;
  /** For drawing only: a ring, a cube's net, or `[x, y]` for each cell. */
  readonly positions?: 'ring' | 'cube' | ArrayLike<ArrayLike<number>> | undefined;
  /** Whether presses are still taken when the board is won, as an editor needs. @default false */
  readonly freePlay?: boolean | undefined;
  /** This very board. Without it, a solvable and unsolved board is dealt. */
  readonly cells?: ArrayLike<number> | undefined;
  /** Deals a board whose shortest solution has exactly this many presses. */
  readonly par?: number | undefined;
  /** Deals only a board with one shortest set of presses. It may have longer ones. @default false */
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
  /** Which won board this rules out: its state for the goal `'same'`, or its index among several goals. */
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
  /** All `boards` that can be reached were tried or, with `fromGoal`, all that lead to the goal. */
  | { readonly type: 'exhausted'; readonly boards: number; readonly fromGoal?: true | undefined }
  /** Presses only add: however often each is made, they do not reach the goal within the ends. */
  | { readonly type: 'totals' }
  /** Presses only move states about, and the goal needs states where none such can come. */
  | { readonly type: 'pieces' };

export interface Unsolvable {
  readonly solvable: false;
  readonly proof: Proof;
  /** The fewest changes found that make the board solvable. Empty if none was found. */
  readonly repair: Correction[];
}

/** Set this cell to this state. */
export interface Correction {
  readonly cell: number;
  readonly state: number;
}

/** Time or room ran out before any solution was found. Only a lit-only board or a mechanism can end so. */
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
