import { asText, checkText, isCode, readCode, writeCode } from '../base/code';
import { range } from '../base/grid';
import { checkOptionNames } from '../base/options';
import { givenOptions } from '../text/notation';
import { create, revive } from './create';
import { findSameGameId, fromSameGameId } from './sameGameId';
import { SCORINGS } from './scoring';
import { checkBoardSize } from './shape';
import { fromTypedBoard, OPTION_NAMES, type DecodeOptions } from './typed';
import type { ChainGame } from './types';

/** Writes the whole game as a short, URL-safe code, which {@link decode} reads. */
export function encode(game: ChainGame): string {
  const { rows, cols, colorCount, scoring, score, cells, ids, names } = revive(game);
  const unmoved = create({ rows, cols, cells }).ids.every((id, cell) => id === ids[cell]);
  return writeCode('chain', (writer) => {
    [rows, cols, colorCount, SCORINGS.indexOf(scoring), score].forEach(writer.number);
    writer.cells(cells, colorCount);
    writer.number(names.length);
    names.forEach(writer.text);
    writer.cells([+unmoved], 1);
    for (const id of unmoved ? [] : ids.filter((_, cell) => cells[cell])) {
      writer.number(typeof id === 'number' ? id + 1 : 0);
      if (typeof id === 'string') writer.text(id);
    }
  });
}

/**
 * Reads a code from {@link encode}, a game ID from Simon Tatham's Same Game, or a typed board.
 * Anything else throws `invalid-text`. Where a typed board leaves something open, `error.option`
 * names the one of {@link DecodeOptions} to pass.
 *
 * A **game ID** is `WxHcCOLOURSsK:` and then the colours, top row first. `s1` and `s2` set
 * `scoring` to `'samegame1'` and `'samegame2'`. The height, `c` and `s` may each be absent, for a
 * square, three colours and `s2`. An ID with `#` holds only that program's seed, and is refused.
 *
 * A **typed board** has its top row first. It may have a first line such as `4 4 3`, with the size
 * in either order and the number of colours.
 *
 * - A colour is a number, a letter, an emoji or one of the eight names. `R G B Y P O C`, and
 *   squares or circles in the usual colours, keep their colour. Other letters count in alphabetical
 *   order.
 * - A gap is `.`, `-`, `_` or a blank. Any other sign that could be one, such as `#` or `X` on top
 *   of the dots, needs the option `signs`.
 * - `0` is a gap, unless a dot would then be in mid-air or the board has other gaps. Then colours
 *   count from 0. Where that does not tell, as with a single `0` in the top row, it needs the
 *   option `zero`.
 *
 * @example
 * ```ts
 * import { decode } from '@lights/core/chain';
 *
 * console.log(decode('R G .\nR G B').cells); // [1, 2, 0, 1, 2, 3]
 * ```
 */
export function decode(text: string, options?: DecodeOptions): ChainGame {
  const given = givenOptions(options);
  checkOptionNames(given, OPTION_NAMES);
  if (isCode(checkText(text))) return fromCode(text);
  const id = findSameGameId(text);
  return asText(() => (id ? fromSameGameId(id) : fromTypedBoard(text, given)));
}

function fromCode(text: string): ChainGame {
  return readCode('chain', text, (reader) => {
    const [rows, cols, colorCount, rule, score] = range(5).map(reader.number);
    const cells = reader.cells(checkBoardSize(rows, cols), colorCount);
    const game = create({ rows, cols, colorCount, scoring: SCORINGS[rule] ?? rule, score, cells });
    const names: string[] = [];
    for (let count = reader.number(); count--;) names.push(reader.text());
    const [unmoved] = reader.cells(1, 1);
    const ids = game.ids.map((id, cell) => {
      if (unmoved || !cells[cell]) return id;
      const number = reader.number();
      return number ? number - 1 : reader.text();
    });
    return revive({ ...game, ids, names });
  });
}
