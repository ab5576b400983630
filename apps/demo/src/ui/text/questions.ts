import { isLightsError, range } from '@lights/core';

/** A number to ask for, and what it settles. */
export interface Amount<Options> {
  readonly label: string;
  readonly usual: number;
  readonly max: number;
  readonly settle: (amount: number) => Options;
}

/** What to ask the player of a text that could be read in two ways. Each reply settles more. */
export interface Question<Options> {
  readonly ask: string;
  readonly replies: readonly (readonly [label: string, settled: Options])[];
  readonly amount?: Amount<Options>;
}

export type Reading<Board, Options> = { readonly board: Board } | Question<Options>;

interface GridOptions {
  readonly headers?: 'top' | 'left' | 'both' | 'none' | undefined;
  readonly rows?: number | undefined;
  readonly cols?: number | undefined;
}

type Grid = { readonly cells: readonly unknown[] };

/** One game's way to read a typed grid. */
export interface GridReader<Board, Options> {
  readonly decode: (text: string, settled: Options) => Board;
  /** The question for an option that is the game's own. */
  readonly askFor: (
    option: string,
    text: string,
    settled: Options,
  ) => Question<Options> | undefined;
}

const MAX_SHAPES = 12;
/** How many lines of a text may be titles, notes and borders. */
const MAX_NOTES = 12;

/** The option that would settle what an error complains of. */
export const optionOf = (error: unknown): string | undefined =>
  isLightsError(error) ? error.option : undefined;

/** Throws for a text that no reply can mend. */
export function readGrid<Board extends Grid, Options extends GridOptions>(
  reader: GridReader<Board, Options>,
  text: string,
  settled: Options,
): Reading<Board, Options> {
  try {
    return { board: reader.decode(text, settled) };
  } catch (error) {
    const option = optionOf(error);
    let question = option ? reader.askFor(option, text, settled) : undefined;
    if (option === 'cols') question = askForWidth(reader, text, settled);
    if (option === 'rows') question = askForHeight(reader, text, settled);
    if (option === 'headers') question ??= askForHeaders(settled);
    if (!question?.replies.length) throw error;
    return question;
  }
}

export function askForHeaders<Options extends GridOptions>(
  settled: Options,
  ask = 'Some of these numbers could be labels. Which are not part of the board?',
): Question<Options> | undefined {
  if (settled.headers) return undefined;
  return {
    ask,
    replies: [
      ['The top line', { ...settled, headers: 'top' }],
      ['The left column', { ...settled, headers: 'left' }],
      ['Both', { ...settled, headers: 'both' }],
      ['All of it is the board', { ...settled, headers: 'none' }],
    ],
  };
}

function askForHeight<Board extends Grid, Options extends GridOptions>(
  reader: GridReader<Board, Options>,
  text: string,
  settled: Options,
): Question<Options> | undefined {
  function settles(rows: number): boolean {
    try {
      reader.decode(text, { ...settled, rows });
      return true;
    } catch (error) {
      return optionOf(error) !== 'rows';
    }
  }

  if (settles(1)) return askForWidth(reader, text, settled);
  const lines = text.split('\n').filter((line) => line.trim()).length;
  const rows = range(Math.min(lines, MAX_NOTES))
    .map((notes) => lines - notes)
    .find(settles);
  return {
    ask: 'The empty lines could part several boards. If so, keep just one.',
    replies: rows ? [['All of it is one board', { ...settled, rows }]] : [],
  };
}

function askForWidth<Board extends Grid, Options extends GridOptions>(
  reader: GridReader<Board, Options>,
  text: string,
  settled: Options,
): Question<Options> | undefined {
  if (settled.rows || settled.cols) return undefined;
  // Read as one row, it tells how many cells there are, or what must be asked first.
  const asRow = readGrid(reader, text, { ...settled, rows: 1 });
  if (!('board' in asRow)) {
    const replies = asRow.replies.map(
      ([label, more]) => [label, { ...more, rows: undefined }] as const,
    );
    return { ...asRow, replies };
  }
  const count = asRow.board.cells.length;
  const skew = (rows: number): number => Math.abs(rows - count / rows);
  const heights = range(count)
    .filter((rows) => rows > 1 && count % rows === 0)
    .sort((one, other) => skew(one) - skew(other))
    .slice(0, MAX_SHAPES);
  return {
    ask: `That is ${count} cells on one line. How do they stand?`,
    replies: [...heights, 1].map((rows) => [
      rows > 1 ? `${rows} rows of ${count / rows}` : `One row of ${count}`,
      { ...settled, cols: count / rows },
    ]),
  };
}
