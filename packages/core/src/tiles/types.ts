import type { SeedOption } from '../game';
import type { RandomState } from '../base/random';

export interface TilesOptions extends SeedOption {
  /** Cells along each side, from 2 to 100. @default 5, or what `cells` has */
  readonly size?: number | undefined;
  /** This very board, row by row; 0 is empty. @default an empty board */
  readonly cells?: ArrayLike<number> | undefined;
  /** The indexes of the red cells. @default none */
  readonly locked?: ArrayLike<number> | undefined;
  /** The next numbers, three at most. Those left out are drawn. */
  readonly queue?: ArrayLike<number> | undefined;
  /** The score to start from. @default 0 */
  readonly score?: number | undefined;
  /** The highest number that can be drawn. @default 6, or the highest in `queue` */
  readonly max?: number | undefined;
}

/** A game without its numbers to come. */
export interface Position {
  readonly size: number;
  /** Row by row; 0 is empty. */
  readonly cells: number[];
  /** The indexes of the red cells, in rising order. */
  readonly locked: number[];
  readonly score: number;
  /** The highest number that can be drawn. */
  readonly max: number;
}

export interface TilesGame extends Position {
  readonly kind: 'tiles';
  /** The next three numbers. A move places the first. */
  readonly queue: number[];
  readonly random: RandomState;
}

/** What a move does. */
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
