import { readCode, readRandom, writeCode, writeRandom } from '../base/code';
import { revive, type DiceGame } from './rules';

/**
 * Writes the whole game as a short, URL-safe code. The throws to come can be worked out from it.
 */
export function encode(game: DiceGame): string {
  const { count, sides, rolls, faces, random } = revive(game);
  return writeCode('dice', (writer) => {
    [count, sides, rolls].forEach(writer.number);
    writer.cells(
      faces.map((face) => face - 1),
      sides - 1,
    );
    writeRandom(writer, random);
  });
}

/** Reads a code from {@link encode}, and throws `invalid-text` for anything else. */
export function decode(text: string): DiceGame {
  return readCode('dice', text, (reader) => {
    const [count, sides, rolls] = [reader.number(), reader.number(), reader.number()];
    const faces = reader.cells(count, sides - 1).map((face) => face + 1);
    return revive({ kind: 'dice', count, sides, rolls, faces, random: readRandom(reader) });
  });
}
