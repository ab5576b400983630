import type { Size } from '../base/grid';

/** The pixels that {@link readPicture} reads. A canvas's `ImageData` is one as it stands. */
export interface Picture {
  /** How many pixels a row has. */
  readonly width: number;
  /** How many rows of pixels there are. */
  readonly height: number;
  /**
   * Four bytes for each pixel, row by row from the top left: red, green, blue and alpha. What is
   * transparent is read as it would look on a white page.
   */
  readonly data: ArrayLike<number>;
}

/** The game whose board a picture shows: the toggle puzzle, Minesweeper or Big Chain. */
export type PictureKind = 'toggle' | 'mines' | 'chain';

/** A place in a picture, in pixels from its top left corner. */
export type Point = [x: number, y: number];
/** An upright rectangle in a picture, in pixels. `x` and `y` are its top left corner. */
export type Box = [x: number, y: number, width: number, height: number];
/** The outer corners of a board's cells in a picture, clockwise. They can frame a slanted board. */
export type Corners = [topLeft: Point, topRight: Point, bottomRight: Point, bottomLeft: Point];

/**
 * Tells {@link readPicture} what to look for. Only `kind` is needed, and the rest help where the
 * board is missed or misread. With `rows`, `cols` and either `box` or `corners`, there is always a
 * reading.
 */
export interface PictureOptions {
  /** The game whose board the picture shows. */
  readonly kind: PictureKind;
  /**
   * Where the cells are, as `[x, y, width, height]` in pixels. It may be out by a fifth of a cell.
   * By default the whole picture is searched.
   */
  readonly box?: readonly number[] | undefined;
  /**
   * Where the cells are in a photo that was taken at an angle: four `[x, y]`, clockwise from the
   * board's top left. Give this or `box`, and not both.
   */
  readonly corners?: readonly (readonly number[])[] | undefined;
  /** How many rows the board has, from 1 to 100. By default they are counted in the picture. */
  readonly rows?: number | undefined;
  /** How many columns the board has, from 1 to 100. By default they are counted in the picture. */
  readonly cols?: number | undefined;
  /**
   * How many states a toggle board has, from 2 to 16. By default it has as many as the picture
   * shows. The other games have no use for it.
   */
  readonly states?: number | undefined;
}

/**
 * The board that {@link readPicture} found, where it is, and what is in doubt. A cell is an index,
 * row by row from the top left. Show the player the `doubtful` cells before you trust an answer.
 */
export interface PictureReading {
  /** How many rows of cells were read. */
  readonly rows: number;
  /** How many columns of cells were read. */
  readonly cols: number;
  /** The upright box around `corners`. */
  readonly box: Box;
  /**
   * Where the board is in the picture. If you gave its place, it is that very place. To draw on the
   * picture, pass these to {@link pointAt}.
   */
  readonly corners: Corners;
  /**
   * What each cell holds. For the toggle puzzle and Big Chain, this is the `cells` that the game's
   * `create` takes. For Minesweeper it is the `cells` of a view: -1 is hidden, and 0 to 8 are open.
   *
   * On a toggle board, lit is the look that is brighter, more colourful and less like the page.
   * Between greys it is the one less like the page, so dark squares on a light page are lit.
   */
  readonly cells: number[];
  /** Minesweeper's flagged cells, which are hidden in `cells`. The other games have none. */
  readonly flags: number[];
  /**
   * The places of a toggle board that have no cell, in rising order: those that show the page, and
   * have no outline. Each is 0 in `cells`.
   */
  readonly holes: number[];
  /** The cells that may have been misread, and that the player should check. */
  readonly doubtful: number[];
  /**
   * For each cell, a number from 0 that it shares with the cells that look like it. With it, one
   * correction can mend them all.
   */
  readonly groups: number[];
  /** How many states a toggle board has. It is `undefined` for the other games. */
  readonly states?: number | undefined;
  /**
   * True where the order of a toggle board's states is a guess, so every cell is doubtful. That is
   * so where brightness, colour and contrast disagree on which look is lit, and wherever there are
   * more than two states.
   */
  readonly maybeSwapped: boolean;
  /**
   * True where the grid may go on past the reading, since more cells seem to follow or the picture
   * ends there. The outermost cells on that side are doubtful. To settle it, read again with the
   * board's place, or with its `rows` and `cols`.
   */
  readonly maybePart: boolean;
  /**
   * The size that the picture shows, where that is clearly not the `rows` or `cols` that you gave.
   * The reading still has your size, and every cell is doubtful. Otherwise it is `undefined`.
   */
  readonly seenSize?: Size | undefined;
}

/** What one game's reader makes of the cells. */
export interface Naming extends Pick<PictureReading, 'cells' | 'doubtful' | 'groups' | 'states'> {
  readonly flags?: number[] | undefined;
  readonly holes?: number[] | undefined;
  readonly maybeSwapped?: boolean | undefined;
  /** How much this looks like a board of the game, from 0 to 1. */
  readonly plausibility: number;
}
