import { readCode, readRandom, writeCode, writeRandom } from '../base/code';
import { range } from '../base/grid';
import { revive } from './rules';
import { checkShape, checkSide, QUEUE_LENGTH } from './shape';
import type { TilesGame } from './types';

/**
 * Writes the whole game as a short, URL-safe code. The numbers to come can be worked out from it.
 */
export function encode(game: TilesGame): string {
  checkShape(game);
  const { size, cells, locked, score, max, queue, random } = game;
  const highest = cells.reduce((a, b) => Math.max(a, b));
  const reds = cells.map(() => 0);
  for (const cell of locked) reds[cell] = 1;
  return writeCode('tiles', (writer) => {
    [size, score, max, highest].forEach(writer.number);
    writer.cells(cells, highest);
    writer.cells(reds, 1);
    writer.cells(queue, max);
    writeRandom(writer, random);
  });
}

/** Reads a code from {@link encode}, and throws `invalid-text` for anything else. */
export function decode(text: string): TilesGame {
  return readCode('tiles', text, (reader) => {
    const [size, score, max, highest] = range(4).map(reader.number);
    const cells = reader.cells(checkSide(size) ** 2, highest);
    const locked = reader.cells(cells.length, 1).flatMap((red, cell) => (red ? [cell] : []));
    const queue = reader.cells(QUEUE_LENGTH, max);
    const random = readRandom(reader);
    return revive({ size, cells, locked, score, max, queue, random });
  });
}
