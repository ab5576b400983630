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

export type Headers = 'none' | 'top' | 'left' | 'both';

/** How a typed grid was read. */
export interface TextReading {
  /** What each sign was taken for, as the option `signs` would say it. A blank is `''`. */
  readonly signs: Readonly<Record<string, string | number>>;
  /** Each line, or comment on one, that is no part of the board. Lines count from 1. */
  readonly leftOut: readonly { readonly line: number; readonly text: string }[];
}

/** What settles a typed grid of any game that could be read in two ways. */
export interface GridOptions {
  /** Where the grid has labels for its columns or rows. @default told from the text */
  readonly headers?: Headers | undefined;
  /** The line, counted from 1, on which the board starts, where a heading could be a row. */
  readonly firstLine?: number | undefined;
  /** The line, counted from 1, on which the board ends, where a note below could be a row. */
  readonly lastLine?: number | undefined;
  /** The board's height, where the text leaves it open. */
  readonly rows?: number | undefined;
  /** The board's width, where the text leaves it open. */
  readonly cols?: number | undefined;
  /** Hears how a typed grid was read, so that you can show it. Codes and IDs do not call it. */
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
