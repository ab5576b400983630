import type { SeedOption } from '../game';
import type { Size } from '../base/grid';
import type { RandomState } from '../base/random';

export type Level = 'easy' | 'medium' | 'hard' | 'beginner' | 'intermediate' | 'expert';

export type FirstClick = 'opening' | 'safe';

export interface MinesOptions extends SeedOption {
  /** A size and a mine count. `rows`, `cols` and `mines` override it. @default 'easy' */
  readonly level?: Level | undefined;
  /** How many rows. @default the level's */
  readonly rows?: number | undefined;
  /** How many columns. @default the level's */
  readonly cols?: number | undefined;
  /** Fewer than the cells. @default as dense as the level */
  readonly mines?: number | undefined;
  /** Deals a board that reasoning alone clears from the first click. @default false */
  readonly noGuess?: boolean | undefined;
  /** Whether the first click opens an area, or is only safe. @default 'opening' */
  readonly firstClick?: FirstClick | undefined;
  /** These very mines, in place of a deal: their indexes, or a 0 or a 1 for every cell. */
  readonly layout?: ArrayLike<number> | null | undefined;
}

export interface MinesGame extends Size {
  readonly kind: 'mines';
  readonly mines: number;
  readonly noGuess: boolean;
  readonly firstClick: FirstClick;
  /** What the first reveal will deal from; `null` once the mines are laid. */
  readonly random: RandomState | null;
  /** 1 for a mine and 0 for a safe cell; `null` until the mines are laid. */
  readonly layout: number[] | null;
  /** The safe cell that the board was dealt around, if there is one. */
  readonly start: number | null;
  /** A number from 0 to 8, `HIDDEN`, `FLAGGED` or `EXPLODED`, row by row. */
  readonly cells: number[];
  /** How many safe cells are not yet open. */
  readonly safeLeft: number;
  readonly lost: boolean;
}

export interface MinesMove {
  /** `'flag'` sets a flag or takes it away. */
  readonly type: 'reveal' | 'flag' | 'chord';
  readonly cell: number;
}

/** What the player sees. */
export interface MinesView extends Size {
  /** All the mines on the board, flagged or not. */
  readonly mines: number;
  /** -1 for a cell that is not open, else its number. */
  readonly cells: readonly number[];
  /** Indexes of flagged cells. The solver does not trust them. */
  readonly flags?: readonly number[] | undefined;
}

export interface MinesHint {
  /** Reveals the cell or, if it is flagged, takes the flag away. */
  readonly move: MinesMove;
  /**
   * - `'start'`: the first click, which is safe.
   * - `'numbers'`: the numbers in `proof` show that the cell is safe.
   * - `'count'`: they do so together with the total of mines.
   * - `'guess'`: no cell is sure to be safe, and this is the best guess.
   * - `'tangled'`: counting ran out of time, so the cell is only a fair try.
   */
  readonly reason: 'start' | 'numbers' | 'count' | 'guess' | 'tangled';
  /** Indexes of the open cells whose numbers prove it. */
  readonly proof: readonly number[];
  /** The exact chance that the cell holds a mine; `null` if the position is too tangled. */
  readonly risk: number | null;
}

/** A move, judged by what the player saw before it. */
export interface MoveReview {
  /**
   * - `'safe'`: it could not hit a mine. So is a first click, which the mines are laid around.
   * - `'forced'`: a guess where no cell was sure to be safe.
   * - `'needless'`: a guess where a safe cell existed.
   * - `'mine'`: it was sure to hit a mine.
   * - `'tangled'`: the position was too tangled to count.
   * - `'flag'`: flags are not judged.
   */
  readonly verdict: 'safe' | 'forced' | 'needless' | 'mine' | 'tangled' | 'flag';
  /** The exact chance that it hit a mine: for a chord, one or more. `null` if tangled or a flag. */
  readonly risk: number | null;
  /** The nearest cell that was sure to be safe, if one is known. */
  readonly safeCell: number | null;
  /** The risk of the safest cell on the board, if it is known. */
  readonly lowestRisk: number | null;
}
