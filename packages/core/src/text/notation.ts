/** How one game's cells are typed. The shared reader knows nothing else of a game. */
export interface Notation {
  /** Matches one whole cell, in any letter case: a sign, or a word where cells stand apart. */
  readonly cell: RegExp;
  /**
   * Sets of letters that are cells only among their own kind, such as Y and N. Titles are made of
   * the same letters. Each matches one letter.
   */
  readonly alphabets: readonly RegExp[];
  /** Whether a row of digits may stand above rows without any. */
  readonly mixesDigits: boolean;
  /** The shortest count, such as 1 2 3, that is more likely a header than cells by chance. */
  readonly shortestHeader: number;
  /** Ends the message about a sign that is no cell: "use …". */
  readonly advice: string;
  readonly maxCells: number;
}

export type Headers = 'none' | 'top' | 'left' | 'both';

/** What settles a typed grid of any game that could be read in two ways. */
export interface GridOptions {
  /** Where the grid has numbers for its columns or rows. @default told from the text */
  readonly headers?: Headers | undefined;
  /** The height of a board that is typed on one line. */
  readonly rows?: number | undefined;
  /** The width of a board that is typed on one line. */
  readonly cols?: number | undefined;
}

export const GRID_OPTION_NAMES = ['headers', 'rows', 'cols'] satisfies (keyof GridOptions)[];

/** In `texts.map(decode)`, a reader gets an index for its options. */
export function givenOptions<Options>(options: Options | null | undefined): Partial<Options> {
  return typeof options === 'number' ? {} : (options ?? {});
}
