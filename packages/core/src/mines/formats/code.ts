import { checkSize } from '../../base/check';
import { checkText, isCode, readCode, readRandom, writeCode, writeRandom } from '../../base/code';
import { fail } from '../../base/errors';
import { EXPLODED, FLAGGED, HIDDEN, MAX_CELLS, minesAround, stepsAround } from '../cells';
import { revive } from '../create';
import type { MinesGame } from '../types';
import { fromGameId } from './gameId';

// A cell is written as 0 if it is hidden, 1 if it is flagged and 2 if it is open.
const OPEN_MARK = 2;

/** Writes the whole game as a short, URL-safe code. Whoever reads the code can see the mines. */
export function encode(given: MinesGame): string {
  const game = revive(given);
  const marks = game.cells.map((shown) => (shown < 0 ? HIDDEN - shown : OPEN_MARK));
  const highest = marks.reduce((high, mark) => Math.max(high, mark), 0);
  return writeCode('mines', (writer) => {
    const { number, cells } = writer;
    for (const field of [game.rows, game.cols, game.mines, highest]) number(field);
    cells([+game.noGuess, +(game.firstClick === 'safe'), +!!game.layout], 1);
    if (game.layout) {
      number((game.start ?? -1) + 1);
      cells(game.layout, 1);
    } else writeRandom(writer, game.random ?? []);
    if (highest) cells(marks, highest);
  });
}

/**
 * Reads a code from {@link encode}, or a game ID as {@link fromGameId} does. It throws
 * `invalid-text` for anything else. To read a typed board, use {@link fromPositionText}.
 */
export function decode(text: string): MinesGame {
  if (!isCode(checkText(text))) return fromGameId(text);
  return readCode('mines', text, (reader) => {
    const { number, cells } = reader;
    const [rows, cols, mines, highest] = [number(), number(), number(), number()];
    const size = checkSize(rows, cols, MAX_CELLS);
    const [noGuess, safe, laid] = cells(3, 1);
    const start = laid ? number() - 1 : -1;
    const layout = laid ? cells(size, 1) : null;
    const random = laid ? null : readRandom(reader);
    const marks = highest ? cells(size, highest) : Array<number>(size).fill(0);
    const around = stepsAround({ rows, cols });
    const show = (mark: number, cell: number): number => {
      if (mark < OPEN_MARK) return mark ? FLAGGED : HIDDEN;
      if (mark > OPEN_MARK || !layout) fail('invalid-text', 'The code holds an impossible cell');
      return layout[cell] ? EXPLODED : minesAround(layout, around, cell);
    };
    return revive({
      kind: 'mines',
      rows,
      cols,
      mines,
      noGuess: noGuess > 0,
      firstClick: safe ? 'safe' : 'opening',
      random,
      layout,
      start: start < 0 ? null : start,
      cells: marks.map(show),
    });
  });
}
