import type { SeedOption } from '../game';
import type { Size } from '../base/grid';

/**
 * The rule for what a chain of n dots scores:
 *
 * - `'pairs'` gives n(n−1).
 * - `'standard'`, the rule of the research literature, gives (n−2)², and 1,000 for an empty board.
 * - `'samegame1'` gives (n−1)² and `'samegame2'` gives (n−2)², as in Simon Tatham's Same Game.
 */
export type Scoring = 'pairs' | 'standard' | 'samegame1' | 'samegame2';

/**
 * What tells one dot from the others as it falls. A new board numbers its dots row by row from the
 * bottom left, but an XML file may name them with any text of up to 100 characters.
 */
export type DotId = number | string;

/** A board of dots without its score, which is all that {@link chainAt} and {@link status} need. */
export interface ChainBoardData extends Size {
  /** Each cell's colour, row by row from the top left: 0 is empty, and 1 and up are colours. */
  readonly cells: readonly number[];
}

/** A game of Big Chain, as plain data that survives JSON. */
export interface ChainGame extends ChainBoardData {
  /** Tells this state from those of the other games. */
  readonly kind: 'chain';
  /** Each cell's colour, row by row from the top left: 0 is empty, and 1 and up are colours. */
  readonly cells: number[];
  /** The highest colour that a dot may have. */
  readonly colorCount: number;
  /** The rule for what a chain scores. */
  readonly scoring: Scoring;
  /** The points so far, with the bonus for an empty board once it is earned. */
  readonly score: number;
  /** The id of each cell's dot, which stays with it as it falls. An empty cell has -1. */
  readonly ids: DotId[];
  /** What an XML file called the colours from 9 on. Read them with {@link colorName}. */
  readonly names: string[];
}

/** What {@link create} takes. `<BigChain>` and `useBigChain` take the same options. */
export interface ChainOptions extends SeedOption {
  /** How many rows the board has, 1,000 at most. @default 10, or what `cells` and `cols` imply */
  readonly rows?: number | undefined;
  /**
   * How many columns the board has, 1,000 at most.
   * @default 10, or what `cells` and `rows` imply
   */
  readonly cols?: number | undefined;
  /** How many colours are dealt, from 1 to 255. @default 4, or the highest of `cells` */
  readonly colorCount?: number | undefined;
  /** The rule for what a chain scores. @default 'pairs' */
  readonly scoring?: Scoring | undefined;
  /** Deals a board that can be emptied. Nothing is dealt where `cells` is given. @default false */
  readonly clearable?: boolean | undefined;
  /**
   * This very board, in place of a deal, row by row from the top left: 0 is empty, and 1 and up are
   * colours. Give `rows` or `cols` with it. No dot may be in mid-air, or have an empty column to
   * its left.
   */
  readonly cells?: ArrayLike<number> | undefined;
  /** The score to start from. @default 0 */
  readonly score?: number | undefined;
}

/**
 * A line, which is a series of moves to the end of the game. {@link solve} gives the best that it
 * finds.
 */
export interface ChainSolution {
  /** A cell of each chain to remove, in playing order, on the board as it then stands. */
  readonly moves: number[];
  /** The game's score after those moves, with what it had scored already. */
  readonly score: number;
  /** Whether the search has proved that no line scores more. */
  readonly optimal: boolean;
}

/** The move to make next, together with the whole line that it begins. */
export interface ChainHint extends ChainSolution {
  /** A cell of the chain to remove now, which is the first of `moves`. */
  readonly move: number;
}
