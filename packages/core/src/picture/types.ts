/** Pixels as `ImageData` holds them: red, green, blue and alpha, row by row. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

export type PictureKind = 'toggle' | 'mines' | 'chain';

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];
export type Corners = [topLeft: Point, topRight: Point, bottomRight: Point, bottomLeft: Point];

export interface PictureOptions {
  readonly kind: PictureKind;
  /** Where the cells are: `[x, y, width, height]`. It may be a few pixels out. */
  readonly box?: readonly number[] | undefined;
  /** In place of `box`, for a photo: four `[x, y]`, clockwise from the board's top left. */
  readonly corners?: readonly (readonly number[])[] | undefined;
  readonly rows?: number | undefined;
  readonly cols?: number | undefined;
  /** How many states a toggle board has. By default, as many as the picture shows. */
  readonly states?: number | undefined;
}

export interface PictureReading {
  readonly rows: number;
  readonly cols: number;
  /** The upright box around `corners`. */
  readonly box: Box;
  readonly corners: Corners;
  /** As the game's `create` takes them. For Minesweeper: -1 is hidden, 0 to 8 are shown. */
  readonly cells: number[];
  /** The flagged cells of Minesweeper, which are hidden in `cells`. */
  readonly flags: number[];
  /** The places of a toggle board that have no cell, in rising order. Each is 0 in `cells`. */
  readonly holes: number[];
  /** The cells that the player should check. */
  readonly doubtful: number[];
  /** For each cell, a number from 0 that it shares with the cells that look like it. */
  readonly groups: number[];
  /** How many states a toggle board has; `undefined` for the other kinds. */
  readonly states?: number | undefined;
  /** Lit and unlit could not be told apart, so every cell of this toggle board is doubtful. */
  readonly maybeSwapped: boolean;
  /** The grid may go on past the reading, so the outermost cells on that side are doubtful. */
  readonly maybePart: boolean;
}

/** What one game's reader makes of the cells. */
export interface Naming extends Pick<PictureReading, 'cells' | 'doubtful' | 'groups' | 'states'> {
  readonly flags?: number[] | undefined;
  readonly holes?: number[] | undefined;
  readonly maybeSwapped?: boolean | undefined;
  /** How much this looks like a board of the game, from 0 to 1. */
  readonly plausibility: number;
}
