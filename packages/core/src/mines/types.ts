import type { SeedOption } from '../game';
import type { Size } from '../base/grid';
import type { RandomState } from '../base/random';

/** A usual size and number of mines. {@link LEVELS} holds the figures of each. */
export type Level = 'easy' | 'medium' | 'hard' | 'beginner' | 'intermediate' | 'expert';

/**
 * What the first click is sure of. `'opening'` keeps the mines off that cell and its neighbours, so
 * that an area opens; where the mines do not fit elsewhere, it acts as `'safe'`. `'safe'` keeps
 * them off that cell only.
 */
export type FirstClick = 'opening' | 'safe';

/** What {@link create} takes. `<Minesweeper>` and `useMinesweeper` take the same options. */
export interface MinesOptions extends SeedOption {
  /** A usual size and number of mines. `rows`, `cols` and `mines` override it. @default 'easy' */
  readonly level?: Level | undefined;
  /** How many rows the board has. @default the level's */
  readonly rows?: number | undefined;
  /** How many columns the board has. @default the level's */
  readonly cols?: number | undefined;
  /** How many mines are laid, from 0 to one fewer than the cells. @default as dense as the level */
  readonly mines?: number | undefined;
  /**
   * Deals a board that reasoning alone clears from the first click. That click then opens an area,
   * whatever `firstClick` says.
   * @default false
   */
  readonly noGuess?: boolean | undefined;
  /** Whether the first click opens an area, or is only safe. @default 'opening' */
  readonly firstClick?: FirstClick | undefined;
  /**
   * These very mines, in place of a deal: their indexes, or a 0 or a 1 for every cell. `seed`,
   * `firstClick` and `noGuess` steer only a deal, so on this board the first click can hit a mine.
   */
  readonly layout?: ArrayLike<number> | null | undefined;
}

/**
 * A game of Minesweeper, as plain data that survives JSON. It holds the hidden mines, so give a
 * solver or another player only its {@link view}.
 */
export interface MinesGame extends Size {
  /** Tells this state from those of the other games. */
  readonly kind: 'mines';
  /** How many mines the board has, flagged or not. */
  readonly mines: number;
  /** Whether the mines are laid so that reasoning alone clears the board. */
  readonly noGuess: boolean;
  /** What the first click is sure of. */
  readonly firstClick: FirstClick;
  /** The generator that the first reveal will deal from. It is `null` once the mines are laid. */
  readonly random: RandomState | null;
  /** Each cell's 1 for a mine or 0 for none. It is `null` until the first reveal lays the mines. */
  readonly layout: number[] | null;
  /** The safe cell that the board was dealt around, or `null` if there is none. */
  readonly start: number | null;
  /**
   * What each cell shows, row by row: a number from 0 to 8, {@link HIDDEN}, {@link FLAGGED} or
   * {@link EXPLODED}.
   */
  readonly cells: number[];
  /** How many safe cells are not yet open. The game is won at 0. */
  readonly safeLeft: number;
  /** Whether a mine was revealed. */
  readonly lost: boolean;
}

/** One click on a cell, for {@link play}. */
export interface MinesMove {
  /**
   * `'reveal'` opens a hidden cell that has no flag. `'flag'` sets a flag or takes it away.
   * `'chord'`, on a number that has that many flags around it, reveals its other neighbours.
   */
  readonly type: 'reveal' | 'flag' | 'chord';
  /** The index of the cell, counted row by row from 0 at the top left. */
  readonly cell: number;
}

/**
 * What the player sees of a board, which is all that the solver is given. {@link view} makes one
 * from a game, and {@link fromPositionText} from text.
 */
export interface MinesView extends Size {
  /** How many mines the board has, flagged or not. */
  readonly mines: number;
  /** Each cell's number, row by row, or -1 for a cell that is not open. */
  readonly cells: readonly number[];
  /** The indexes of the flagged cells. The solver does not trust them. @default none */
  readonly flags?: readonly number[] | undefined;
}

/** The move to make next, and why. {@link hint} and {@link explain} give one. */
export interface MinesHint {
  /** The move that reveals the cell or, if the cell is flagged, takes its flag away first. */
  readonly move: MinesMove;
  /**
   * Why this cell was chosen:
   *
   * - `'start'`: it is the first click, which is safe.
   * - `'numbers'`: the numbers in `proof` show that it is safe.
   * - `'count'`: they do so together with the total of mines.
   * - `'guess'`: no cell is sure to be safe, and this is the best guess.
   * - `'tangled'`: the count did not finish, so the cell is only a fair try.
   */
  readonly reason: 'start' | 'numbers' | 'count' | 'guess' | 'tangled';
  /** The indexes of the open cells whose numbers prove that the cell is safe. */
  readonly proof: readonly number[];
  /** The exact chance, from 0 to 1, that the cell holds a mine. It is `null` for `'tangled'`. */
  readonly risk: number | null;
}

/** One move, judged by what the player saw before it. {@link review} gives these. */
export interface MoveReview {
  /**
   * What kind of move it was:
   *
   * - `'safe'`: it could not hit a mine, like a first click that the mines are laid around.
   * - `'forced'`: it was a guess, and no cell was sure to be safe.
   * - `'needless'`: it was a guess, although a safe cell existed.
   * - `'mine'`: it was sure to hit a mine.
   * - `'tangled'`: the count did not finish.
   * - `'flag'`: it set or removed a flag, which is not judged.
   */
  readonly verdict: 'safe' | 'forced' | 'needless' | 'mine' | 'tangled' | 'flag';
  /**
   * The exact chance that the move hit a mine; for a chord, one mine or more. It is `null` for
   * `'tangled'` and `'flag'`.
   */
  readonly risk: number | null;
  /** The nearest cell that was sure to be safe, or `null` if none is known. */
  readonly safeCell: number | null;
  /** The risk of the safest cell on the board, or `null` if it is not known. */
  readonly lowestRisk: number | null;
}
