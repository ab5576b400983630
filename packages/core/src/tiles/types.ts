import type { SeedOption } from '../game';
import type { RandomState } from '../base/random';

/** What {@link create} takes. `<NumberTiles>` and `useNumberTiles` take the same options. */
export interface TilesOptions extends SeedOption {
  /** How many cells each side has, from 2 to 100. @default 5, or what `cells` has */
  readonly size?: number | undefined;
  /**
   * This very board, row by row, with 0 for an empty cell. A green cell holds 1,000,000 at most,
   * and a red one twice that.
   * @default an empty board
   */
  readonly cells?: ArrayLike<number> | undefined;
  /** The indexes of the red cells. @default none */
  readonly locked?: ArrayLike<number> | undefined;
  /** The next numbers, three at most. Those that are left out are drawn. @default all drawn */
  readonly queue?: ArrayLike<number> | undefined;
  /** The score to start from, 10¹² at most. @default 0 */
  readonly score?: number | undefined;
  /**
   * The highest number that can be drawn at first, 1,000,000 at most.
   * @default 6, or the highest in `queue` if that is more
   */
  readonly max?: number | undefined;
}

/** A game without its numbers to come. */
export interface Position {
  /** How many cells each side has. */
  readonly size: number;
  /** Each cell's number, row by row from the top left, with 0 for an empty cell. */
  readonly cells: number[];
  /** The indexes of the red cells, in rising order. */
  readonly locked: number[];
  /** The sum of the numbers placed and of the lines cleared. */
  readonly score: number;
  /** The highest number that can be drawn. It grows with the score. */
  readonly max: number;
}

/** A game of number tiles, as plain data that survives JSON. */
export interface TilesGame extends Position {
  /** Tells this state from those of the other games. */
  readonly kind: 'tiles';
  /** The next three numbers. A move places the first. */
  readonly queue: number[];
  /** The generator that the numbers after the queue come from. */
  readonly random: RandomState;
}

/** What a move does to its cell, its line and the score. {@link preview} gives it. */
export interface Placement {
  /** The number that the cell takes, before any line clears. */
  readonly value: number;
  /** Whether the cell turns red. */
  readonly locks: boolean;
  /** The cells of the line that clears, or none. */
  readonly cleared: readonly number[];
  /** What the score grows by. */
  readonly points: number;
}
