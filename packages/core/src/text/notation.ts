import type { Reply } from '../base/errors';

/** How one game's cells are typed. The shared reader knows nothing else of a game. */
export interface Notation {
  /** Whether a sign or a word, in lower case, is usual in the game. Others are asked about. */
  readonly isCell: (sign: string) => boolean;
  /** Whether a board of these signs has no need of blanks, so that those around it are a margin. */
  readonly isComplete: (signs: ReadonlySet<string>) => boolean;
  /** What a blank cell may be. */
  readonly blanks: readonly Reply[];
  /** For each meaning of a sign, the words that a legend may have for it, apart by bars. */
  readonly meanings: Readonly<Record<string, string>>;
  /** Whether any of the usual signs may stand in one row alone, as digits do among hidden cells. */
  readonly mixesSigns: boolean;
  readonly maxCells: number;
}

export type Headers = NonNullable<GridOptions['headers']>;

/**
 * How a typed board was read, as the option `onRead` hears it. Show it to the player, who can then
 * see a wrong reading before they act on it.
 */
export interface TextReading {
  /**
   * What each sign was taken for, as the option `signs` would say it. Letters are in lower case,
   * and a blank is `''`.
   */
  readonly signs: Readonly<Record<string, string | number>>;
  /** Each line, or comment on one, that is no part of the board. */
  readonly leftOut: readonly {
    /** Its number in the text, counted from 1. */
    readonly line: number;
    /** Its words, without the spaces around them. */
    readonly text: string;
  }[];
}

/**
 * What settles a typed board of any game that could be read in two ways. A reader that needs one
 * of these throws `invalid-text`, and names it in `error.option`.
 */
export interface GridOptions {
  /**
   * Where the grid has labels that are no cells: `'top'`, `'left'`, `'both'` or `'none'`. It is
   * asked for where the first line or column could be either, such as `1 2 3`, a size, a count of
   * cases, or a name before each row.
   *
   * @default told from the text
   */
  readonly headers?: 'none' | 'top' | 'left' | 'both' | undefined;
  /** The line, counted from 1, on which the board starts, where a heading could be a row. */
  readonly firstLine?: number | undefined;
  /**
   * The line, counted from 1, on which the board ends. It is asked for where a last line, such as
   * `---`, could be a row or a note.
   */
  readonly lastLine?: number | undefined;
  /**
   * The board's height, where the text leaves it open. It is asked for where the text could hold
   * several boards, such as a start and a goal, or where one more row follows a square board and an
   * empty line. Where the text's own size is plain, that wins.
   */
  readonly rows?: number | undefined;
  /**
   * The board's width, where the text leaves it open. It is asked for where spaces, or the
   * dashes of `1-0-1`, could be cells, and where one line has 9 or 16 cells, or 20 and more that
   * could make three rows or more. There, `rows` or a toggle puzzle's preset will do too. Where the
   * text's own size is plain, that wins.
   */
  readonly cols?: number | undefined;
  /**
   * Hears what each sign was taken for, and which lines were left out, so that you can show it. It
   * is not called for a code or a game ID.
   */
  readonly onRead?: ((reading: TextReading) => void) | undefined;
}

export const GRID_OPTION_NAMES = [
  'headers',
  'firstLine',
  'lastLine',
  'rows',
  'cols',
  'onRead',
  'signs',
];

/** In `texts.map(decode)`, a reader gets an index for its options. */
export function givenOptions<Options>(options: Options | null | undefined): Partial<Options> {
  return typeof options === 'number' ? {} : (options ?? {});
}
