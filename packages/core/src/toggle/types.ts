import type { SeedOption } from '../game';
import type { SearchOptions } from '../base/search';

/**
 * The cells that a press advances. Every named pattern includes the pressed cell.
 *
 * | Pattern | Also advances |
 * | --- | --- |
 * | `plus` | the cells above, below, left and right |
 * | `x` | the four diagonal neighbours |
 * | `square` | all eight neighbours |
 * | `knight` | the eight cells a knight's move away |
 * | `lines` | its whole row and column |
 * | `hex` | six neighbours, where odd rows (counted from 0) stand half a cell to the right |
 *
 * `hex` wraps only with an even number of rows.
 */
export type PatternName = 'plus' | 'x' | 'square' | 'knight' | 'lines' | 'hex';

/**
 * A known variant of the puzzle. Other options override a preset's, but `merlin`, `cube` and `hex`
 * keep their size.
 *
 * | Preset | Board | Goal |
 * | --- | --- | --- |
 * | `classic` | 5×5 `plus` | off |
 * | `mini` | 4×4 `plus`, wrapped | off |
 * | `tricolor` | 5×5 `plus`, three states | off |
 * | `deluxe` | 6×6 `x` | off |
 * | `knight` | 5×5 `knight` | on |
 * | `lines` | 7×7 `lines`, four states | off |
 * | `merlin` | 3×3: a corner flips its 2×2 block, a side its edge, the centre a plus | all lit but the centre |
 * | `cube` | six 3×3 faces with `plus` carried over their edges, as a 9×12 net with holes | off |
 * | `hex` | a hexagon of 37 cells, as a 7×7 `hex` board with holes | off |
 * | `litOnly` | `classic`, where only lit cells can be pressed | off |
 */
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

/**
 * A goal for the whole board: all cells in any one state (`'same'`), all in state 0 (`'off'`), or
 * all in state 1 (`'on'`).
 */
export type GoalName = 'same' | 'off' | 'on';

/**
 * What a press does to one cell. A plain index advances that cell by one state. `[cell, by]`
 * advances it by so many, or takes it back where `by` is negative.
 */
export type Effect = number | [cell: number, by: number];

/**
 * What a cell does past its last state or under 0. With `'wrap'` it comes round. With `'stop'` it
 * jams, so that the whole press is not allowed.
 */
export type End = 'wrap' | 'stop';

/** A board to match. It lists one state for each cell, with `null` where any state will do. */
export type BoardPattern = (number | null)[];

/**
 * All that one move does, as {@link partsOf} gives it. The parts apply in the order `when`, `add`,
 * `repeat`, `cycles`, `set`.
 */
export interface PressParts {
  /** Each listed cell must be in one of its listed states, or the press is not allowed. */
  readonly when: [cell: number, states: number[]][];
  /** The cells that the press advances or takes back. */
  readonly add: Effect[];
  /** Whether the `add` is made again and again until it would jam, as one move. */
  readonly repeat: boolean;
  /**
   * In each list, every cell's state moves to the next listed cell, and the last one's to the
   * first.
   */
  readonly cycles: number[][];
  /** The cells that the press puts in given states. */
  readonly set: [cell: number, state: number][];
}

/**
 * A press as a {@link Puzzle} holds it. That is a plain list where it only adds, and otherwise an
 * object with the parts that it has.
 */
export type Press = Effect[] | Partial<PressParts>;

/**
 * A press that does more than advance cells, as an entry of `buttons` or `effects`. Its parts are
 * all optional, and apply in the order `when`, `add`, `repeat`, `cycles`, `set`.
 */
export interface PressOptions {
  /**
   * Conditions, each as `[cell, states]`. Every listed cell must be in one of its listed states, or
   * the press is not allowed. One state needs no list.
   */
  readonly when?: ArrayLike<ArrayLike<number | ArrayLike<number>>> | undefined;
  /** The cells to advance, as in a plain list: each entry is a cell or `[cell, by]`. */
  readonly add?: ArrayLike<number | ArrayLike<number>> | undefined;
  /**
   * Makes the `add` again and again until it would jam, as one move. The `add` must move a cell
   * that stops, and the press is allowed only where it works at least once.
   * @default false
   */
  readonly repeat?: boolean | undefined;
  /**
   * Lists of cells. In each, every cell's state moves to the next listed cell, and the last one's
   * to the first. The cells of a list must have the same number of states.
   */
  readonly cycles?: ArrayLike<ArrayLike<number>> | undefined;
  /** Puts cells in given states, each as `[cell, state]`. */
  readonly set?: ArrayLike<ArrayLike<number>> | undefined;
}

/**
 * The value of `effects` or `buttons`, with one entry for each press. An entry is a list of what
 * the press advances, each a cell or `[cell, by]`, or else a {@link PressOptions}. A cell that is
 * listed twice in one such list is refused.
 */
export type EffectLists = ArrayLike<ArrayLike<number | ArrayLike<number>> | PressOptions>;

/**
 * Why a press is not allowed, as {@link whyNot} gives it.
 *
 * | `reason` | Means |
 * | --- | --- |
 * | `'jam'` | It would push `cell` under 0 (`end` is `'low'`) or past its last state (`'high'`). |
 * | `'condition'` | `cell` is in none of the `states` that the press needs. Under `litOnly`, that is the pressed cell. |
 * | `'forbidden'` | It would lead to the board that stands at `index` in `forbidden`. |
 * | `'hole'` | The pressed cell is a hole. |
 */
export type Refusal =
  | { readonly reason: 'jam'; readonly cell: number; readonly end: 'low' | 'high' }
  | { readonly reason: 'condition'; readonly cell: number; readonly states: number[] }
  | { readonly reason: 'forbidden'; readonly index: number }
  | { readonly reason: 'hole' };

/** The part of a {@link Puzzle} that says what its cells are and what each press does to them. */
export interface Wiring {
  /** How many rows the board has. */
  readonly rows: number;
  /** How many columns the board has. */
  readonly cols: number;
  /** How many states a cell has. It is a list, of one number a cell, only where cells differ. */
  readonly states: number | number[];
  /** The cells that a press advances, unless there are `effects` or `buttons`. */
  readonly pattern: PatternName | [rowStep: number, colStep: number][];
  /** Whether the pattern carries over the edges. */
  readonly wrap: boolean;
  /** The cells that are not there, in rising order. */
  readonly holes: number[];
  /**
   * For each cell, its press. A press lists the cells that it advances once each, in rising order.
   */
  readonly effects?: Press[] | undefined;
  /** For each button, its press, in the same form. A move is then an index of this list. */
  readonly buttons?: Press[] | undefined;
  /**
   * Which cells jam at their ends. It is left out where all wrap, and a list only where they
   * differ.
   */
  readonly ends?: 'stop' | End[] | undefined;
  /** Whether presses can be made backwards. With n presses, move n + i is press i backwards. */
  readonly reversible?: boolean | undefined;
}

/**
 * A toggle puzzle: its rules and its board as it stands. It is plain data that survives JSON. It is
 * valid as options too, so `create({ ...puzzle, cells })` gives another board on the same rules.
 */
export interface Puzzle extends Wiring {
  /** Tells this game's states from those of other games. */
  readonly kind: 'toggle';
  /** Whether a cell in state 0 refuses a press. */
  readonly litOnly: boolean;
  /** What wins: a name, a board, or a list of boards. {@link goalsOf} gives all three as boards. */
  readonly goal: GoalName | BoardPattern | BoardPattern[];
  /** Boards that no press may lead to. */
  readonly forbidden?: BoardPattern[] | undefined;
  /** The state of each cell, row by row from the top left. A hole holds 0. */
  readonly cells: number[];
  /**
   * Where the cells are drawn, if not on a plain grid. `'cube'` is a grid that shows a cube's net.
   */
  readonly positions?: 'ring' | 'cube' | [x: number, y: number][] | undefined;
  /** Whether presses are still taken when the board is won. */
  readonly freePlay?: boolean | undefined;
}

/**
 * The rules of a toggle puzzle, and the board to start from. {@link create}, the component, the
 * hook and the tag all take them. An option that is `undefined` counts as not given, and a list may
 * be any array-like.
 *
 * With `effects`, `buttons`, `positions`, or a list of `states` or `ends`, the size may be left
 * out. The board is then one row, as long as its lists, but nine cells with neither `buttons` nor
 * `positions` are 3×3.
 */
export interface ToggleOptions extends SeedOption {
  /**
   * A known variant, such as `'classic'`. Other options override a preset's, but `merlin`, `cube`
   * and `hex` keep their size.
   */
  readonly preset?: PresetName | undefined;
  /** How many rows the board has. @default 3 */
  readonly rows?: number | undefined;
  /** How many columns the board has. @default 3 */
  readonly cols?: number | undefined;
  /**
   * How many states a cell has: from 2 to 16, or to 1,000 for a cell that stops. Give one number
   * for all cells, or a list with one for each.
   * @default 2
   */
  readonly states?: number | ArrayLike<number> | undefined;
  /**
   * The cells that a press advances: a name, or a list of `[rowStep, colStep]`. A list includes the
   * pressed cell only if it has `[0, 0]`. A press advances a cell once, even where two steps reach
   * it on a small wrapped board.
   * @default 'plus'
   */
  readonly pattern?: PatternName | ArrayLike<ArrayLike<number>> | undefined;
  /** Whether the pattern carries over the edges. @default false */
  readonly wrap?: boolean | undefined;
  /**
   * The indexes of cells that are not there. A hole is never pressed, changed or counted, and holds
   * 0. A pattern reaches across it.
   */
  readonly holes?: ArrayLike<number> | undefined;
  /**
   * For each cell, the cells that its press advances. It takes the place of `pattern` and `wrap`.
   */
  readonly effects?: EffectLists | undefined;
  /**
   * Switches that the player presses in place of the cells, each with the cells that it advances. A
   * move is then an index of this list. It takes the place of `pattern` and `wrap`, and cannot go
   * with `effects` or `litOnly`.
   */
  readonly buttons?: EffectLists | undefined;
  /**
   * With `'stop'`, a press that would push a cell under 0 or past its last state is not allowed.
   * Give one value for all cells, or a list with one for each.
   * @default 'wrap'
   */
  readonly ends?: End | ArrayLike<End> | undefined;
  /**
   * Whether presses can be made backwards. With n presses, move n + i is press i backwards, and
   * counts as one move. Each press must then have only an `add` or only `cycles`, and `litOnly` is
   * refused.
   * @default false
   */
  readonly reversible?: boolean | undefined;
  /** Boards that no press may lead to. Each lists one state a cell, with `null` for any. */
  readonly forbidden?: ArrayLike<ArrayLike<number | null>> | undefined;
  /**
   * Whether a cell in state 0 refuses a press, so that the order of presses matters.
   * @default false
   */
  readonly litOnly?: boolean | undefined;
  /**
   * What wins: `'same'` (all cells in any one state), `'off'` (all 0), `'on'` (all 1), or a board
   * with one state a cell and `null` for any. Of a list of such boards, any wins. `'same'` is
   * refused where cells differ in their number of states.
   * @default 'same', or 'off' where cells differ in their number of states
   */
  readonly goal?:
    GoalName | ArrayLike<number | null> | ArrayLike<ArrayLike<number | null>> | undefined;
  /**
   * Where the cells are drawn, which changes no rule. `'ring'` goes clockwise from the top. A list
   * has `[x, y]` for each cell, in any unit, with `y` going down; it is scaled until the nearest
   * two cells stand clear, up to 99 cells across. `'cube'` is a cube's net, and is the default for
   * `effects` on a board with the shape of the `cube` preset.
   */
  readonly positions?: 'ring' | 'cube' | ArrayLike<ArrayLike<number>> | undefined;
  /**
   * Whether presses are still taken on a won board, as an editor needs. `status` then tells whether
   * the board matches the goal now.
   * @default false
   */
  readonly freePlay?: boolean | undefined;
  /**
   * The board to start from, row by row, whether it can be solved or not. Without it, a random
   * board is dealt that can be solved and is not yet won.
   */
  readonly cells?: ArrayLike<number> | undefined;
  /** Deals a board whose shortest solution has exactly this many presses. Not with `cells`. */
  readonly par?: number | undefined;
  /**
   * Deals only a board with one shortest solution, the order of its presses aside. The board may
   * still have longer solutions. Not with `cells`.
   * @default false
   */
  readonly unique?: boolean | undefined;
}

/** The answer of {@link solve} where it has found a solution. */
export interface Solved {
  /** Tells this answer from {@link Unsolvable} and {@link Undecided}. */
  readonly solvable: true;
  /** The moves in playing order, of which only the last wins. One may come more than once. */
  readonly moves: number[];
  /** True only where it is proven that nothing is shorter. */
  readonly optimal: boolean;
}

/**
 * A sum that shows why a goal is out of reach. Multiply each cell's state by its entry in
 * `weights`, and add up modulo `modulus`. No press changes that sum, and the board's sum is not the
 * goal's.
 */
export interface Invariant {
  /** Which won board this rules out: its state for the goal `'same'`, or its index among several goals. */
  readonly endState: number;
  /** The number of states or, where cells differ, the least common multiple of theirs. */
  readonly modulus: number;
  /** What to multiply each cell's state by. */
  readonly weights: number[];
  /** The sum for the board as it stands. */
  readonly boardSum: number;
  /** The sum for the won board. */
  readonly goalSum: number;
}

/**
 * Why a board has no solution, as plain data.
 *
 * | `type` | Says |
 * | --- | --- |
 * | `'invariant'` | A sum that no press changes rules the goal out. `invariants` holds one {@link Invariant}, or one for each state of the goal `'same'`, or for each of several goals. |
 * | `'no-last-move'` | Under `litOnly`, no allowed press ends in a won board, but for those that `invariants` rule out. |
 * | `'exhausted'` | All the boards that can be reached were tried or, with `fromGoal`, all that lead to the goal. `boards` is their count. |
 * | `'totals'` | In a mechanism whose presses only add, they do not reach the goal within the cells' ends, however often each is made. |
 * | `'pieces'` | In a mechanism whose presses only move states about, the goal needs a state in a cell that no such state can reach. |
 */
export type Proof =
  | { readonly type: 'invariant'; readonly invariants: Invariant[] }
  | { readonly type: 'no-last-move'; readonly invariants: Invariant[] }
  | { readonly type: 'exhausted'; readonly boards: number; readonly fromGoal?: true | undefined }
  | { readonly type: 'totals' }
  | { readonly type: 'pieces' };

/** The answer of {@link solve} where it has proven that there is no solution. */
export interface Unsolvable {
  /** Tells this answer from {@link Solved} and {@link Undecided}. */
  readonly solvable: false;
  /** Why there is no solution. */
  readonly proof: Proof;
  /**
   * The fewest changes found that make the board solvable. It is empty where none was found, which
   * can happen under `litOnly` or for a mechanism.
   */
  readonly repair: Correction[];
}

/** One change to a board that has no solution, such as a cell that was copied wrongly. */
export interface Correction {
  /** The index of the cell to change. */
  readonly cell: number;
  /** The state that the cell should have. */
  readonly state: number;
}

/**
 * The answer of {@link solve} where time or memory ran out before it found a solution or a proof.
 * That happens only under `litOnly` or for a mechanism.
 */
export interface Undecided {
  /** Tells this answer from {@link Solved} and {@link Unsolvable}. */
  readonly solvable: null;
}

/**
 * What {@link solve} gives. Its `solvable` is true with the moves, false with a proof, or `null`
 * where the solver could not tell.
 */
export type Solution = Solved | Unsolvable | Undecided;

/** How long {@link solve} may search, and who hears of each shorter solution that it finds. */
export interface SolveOptions extends SearchOptions<Solved> {
  /** How long it may run, in milliseconds. It then gives its best so far. @default 5000 */
  readonly timeMs?: number | undefined;
  /** With `false`, the first solution found is enough. @default true */
  readonly minimize?: boolean | undefined;
}

/**
 * How many answers {@link solutions} and {@link repairs} list, and how long they may take. `timeMs`
 * is 5,000 by default.
 */
export interface ListOptions extends Pick<SearchOptions, 'timeMs' | 'now'> {
  /** The most that are listed, up to 1,000,000. With 0, `solutions` only counts. @default 100 */
  readonly limit?: number | undefined;
}

/**
 * How many ways there are to win a board, and the shortest of them, as {@link solutions} gives
 * them.
 */
export interface Solutions {
  /**
   * How many sets of presses win. A press that is made so often that its cells come all the way
   * round counts as not made.
   */
  readonly count: bigint;
  /** The shortest of those sets, shortest first, each as a list of moves. */
  readonly moves: number[][];
}

/**
 * What {@link analyze} tells from a puzzle's rules alone. A quiet set is a set of presses that
 * together change no cell.
 */
export interface Analysis {
  /** How many cells there are, without the holes. */
  readonly cellCount: number;
  /**
   * The fewest quiet sets from which all others can be added up. For a prime number of states,
   * there are `states ** nullity` quiet sets.
   */
  readonly nullity: number;
  /**
   * Numbers whose product is the count of quiet sets, which can be too large for a number. Where
   * every press is a cell that advances by one, one board in that many can be pressed into a given
   * won board.
   */
  readonly quietFactors: number[];
}

/** The next press to make, as {@link hint} gives it. */
export interface ToggleHint {
  /** The move to give to {@link play}. */
  readonly move: number;
  /** How many presses it takes to win, with this one. */
  readonly remaining: number;
  /** True only where it is proven that no fewer presses win. */
  readonly optimal: boolean;
}
