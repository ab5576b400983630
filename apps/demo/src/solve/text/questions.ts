import { decode, isLightsError, range, type DecodeOptions, type Puzzle } from '@lights/core';

/** What to ask the player of a text that could be read in two ways. Each reply settles more. */
export interface Question {
  readonly ask: string;
  readonly replies: readonly (readonly [label: string, settled: DecodeOptions])[];
}

export type Reading = { readonly board: Puzzle } | Question;

const MAX_SHAPES = 12;

/** Throws for a text that no reply can mend. */
export function readText(text: string, settled: DecodeOptions = {}): Reading {
  // One sign is half an answer.
  if (settled.signs?.length === 1) return askForSign(text, settled);
  try {
    return { board: decode(text, settled) };
  } catch (error) {
    const option = isLightsError(error) ? error.option : undefined;
    const reading = option ? askFor(option, text, settled) : undefined;
    if (!reading || ('replies' in reading && !reading.replies.length)) throw error;
    return reading;
  }
}

function askFor(option: string, text: string, settled: DecodeOptions): Reading | undefined {
  if (option === 'signs') return askForSign(text, settled);
  if (option in settled) return undefined;
  if (option === 'cols') return askForWidth(text, settled);
  if (option === 'blank') {
    return {
      ask: 'What do the blanks or dots stand for?',
      replies: [
        ['Lights that are off', { ...settled, blank: 'off' }],
        ['Gaps in the board', { ...settled, blank: 'hole' }],
      ],
    };
  }
  if (option !== 'headers') return undefined;
  return {
    ask: 'Some of these numbers could be labels. Which are not part of the board?',
    replies: [
      ['The top line', { ...settled, headers: 'top' }],
      ['The left column', { ...settled, headers: 'left' }],
      ['Both', { ...settled, headers: 'both' }],
      ['All of it is the board', { ...settled, headers: 'none' }],
    ],
  };
}

function askForWidth(text: string, settled: DecodeOptions): Reading | undefined {
  if (settled.rows) return undefined;
  // Read as one row, it tells how many cells there are, or what must be asked first.
  const asRow = readText(text, { ...settled, rows: 1 });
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

function signsIn(text: string): string[] {
  const found =
    text.match(/\p{Extended_Pictographic}/gu) ?? text.toLowerCase().match(/[o0x#*.\-_●■✓○□]/g);
  const signs = [...new Set(found)];
  // Where all cells are alike, the other state has no sign in the text.
  return signs.length === 1 ? [...signs, '.'] : signs;
}

function askForSign(text: string, settled: DecodeOptions): Question {
  const known = [...(settled.signs ?? [])];
  const left = signsIn(text).filter((sign) => !known.includes(sign));
  return {
    ask: known.length
      ? `What does a press turn ${known.at(-1)} into?`
      : 'Which sign means off, or solved?',
    replies: left.map((sign) => {
      const rest = left.length === 2 ? left.filter((other) => other !== sign) : [];
      return [
        text.includes(sign) || sign !== '.' ? sign.toUpperCase() : 'None of mine',
        { ...settled, signs: [...known, sign, ...rest] },
      ];
    }),
  };
}
