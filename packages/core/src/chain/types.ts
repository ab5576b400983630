import type { SeedOption } from '../game';
import type { Size } from '../base/grid';

/**
 * What a chain of n dots scores. `pairs`: n(n−1). `standard`: (n−2)², and 1,000 for an empty
 * board. `samegame1` and `samegame2`: (n−1)² and (n−2)².
 */
export type Scoring = 'pairs' | 'standard' | 'samegame1' | 'samegame2';

/** Dots are numbered from the bottom left, but an XML file may name them in any way. */
export type DotId = number | string;

export interface ChainBoardData extends Size {
  /** Row by row from the top left: 0 is empty, 1 and up are colours. */
  readonly cells: readonly number[];
}

export interface ChainGame extends ChainBoardData {
  readonly kind: 'chain';
  readonly cells: number[];
  readonly colorCount: number;
  readonly scoring: Scoring;
  readonly score: number;
  /** The id of each cell's dot, which stays with it as it falls. An empty cell has -1. */
  readonly ids: DotId[];
  /** What an XML file called the colours after the usual ones. Read them with `colorName`. */
  readonly names: string[];
}

export interface ChainOptions extends SeedOption {
  /** How many rows. @default 10, or what `cells` and `cols` imply */
  readonly rows?: number | undefined;
  /** How many columns. @default 10, or what `cells` and `rows` imply */
  readonly cols?: number | undefined;
  /** How many colours are dealt. @default 4, or the highest of `cells` */
  readonly colorCount?: number | undefined;
  /** What a group scores. @default 'pairs' */
  readonly scoring?: Scoring | undefined;
  /** Deals a board that can be emptied. It has no effect on `cells`. @default false */
  readonly clearable?: boolean | undefined;
  /** This very board, in place of a deal: 0 is empty, 1 and up are colours. */
  readonly cells?: ArrayLike<number> | undefined;
  /** The score to start from. @default 0 */
  readonly score?: number | undefined;
}

export interface ChainSolution {
  /** A cell of each chain to remove, in playing order. */
  readonly moves: number[];
  /** The game's score after those moves, with what it had scored already. */
  readonly score: number;
  /** True when the search has proved that no line scores more. */
  readonly optimal: boolean;
}

/** The first move of the best line found. That line is its reason. */
export interface ChainHint extends ChainSolution {
  readonly move: number;
}
