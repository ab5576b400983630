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

/** A short, URL-safe code that holds the whole game. */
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

/** Reads a code, a game ID of Simon Tatham's Same Game, or a typed board. */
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
