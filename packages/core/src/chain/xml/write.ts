import { MAX_TEXT_LENGTH } from '../../base/code';
import { fail } from '../../base/errors';
import { range } from '../../base/grid';
import { checkOptionNames } from '../../base/options';
import { givenOptions } from '../../text/notation';
import { colorName } from '../colors';
import { revive } from '../create';
import { chainAt } from '../play';
import { cellAt } from '../position';
import type { ChainGame } from '../types';
import { distinctIds } from './ids';

/** What {@link toXml} writes beside the board. A whole {@link XmlGame} will do as well. */
export interface XmlOptions {
  /** A cell of the selected chain. @default none */
  readonly selected?: number | undefined;
  /** The game before the last removal, which a reader can undo to. @default none */
  readonly before?: ChainGame | undefined;
}

// prettier-ignore
const OUTLINE = [['TOP', 0, 1], ['RIGHT', 1, 0], ['BOTTOM', 0, -1], ['LEFT', -1, 0]] as const;

/**
 * Writes the game as XML, which {@link fromXml} reads. The file holds the selected chain and the
 * board before the last removal too, if you give them. It throws `too-large` past 8,000,000
 * characters, which is about 150,000 dots.
 *
 * @example
 * ```ts
 * import { create, fromXml, play, toXml } from '@lights/core/chain';
 *
 * const before = create({ cols: 2, cells: [1, 3, 1, 3] });
 * const xml = toXml(play(before, 0), { before, selected: 0 });
 * console.log(fromXml(xml).game.score); // 2
 * ```
 */
export function toXml(given: ChainGame, options?: XmlOptions): string {
  // A whole `XmlGame` may be given.
  checkOptionNames(givenOptions(options), ['selected', 'before', 'game', 'move']);
  const { selected, before: givenBefore } = givenOptions(options);
  const game = writable(given);
  const before = givenBefore && writable(givenBefore);
  const { rows, cols, colorCount, score, scoring } = game;
  if (before && (before.rows !== rows || before.cols !== cols)) {
    fail('invalid-option', 'before must be an earlier state of the same game');
  }
  const chain = new Set(selected === undefined ? [] : chainAt(game, selected));
  const lines = element('ROOT', { rows, cols, colorCount, score, scoring }, [
    ...(chain.size ? selection(game, chain) : []),
    ...balls(game),
    ...(before ? element('BEFORE', { score: before.score }, balls(before)) : []),
  ]);
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
  // Never write a file that cannot be read back.
  if (xml.length > MAX_TEXT_LENGTH) {
    fail('too-large', `This board's XML is past the limit of ${MAX_TEXT_LENGTH} characters`);
  }
  return xml;
}

/** A stored game may repeat an id, which the reader refuses. */
function writable(given: ChainGame): ChainGame {
  const game = revive(given);
  return { ...game, ids: distinctIds(game, game.ids) };
}

function balls(game: ChainGame): string[] {
  const lines = range(game.cols).flatMap((x) =>
    range(game.rows)
      .filter((y) => game.cells[cellAt(game, x, y)])
      .map((y) => `<BALL${attributes({ x, ...dot(game, x, y) })}/>`),
  );
  return element('BALLS', {}, lines);
}

function selection(game: ChainGame, chain: ReadonlySet<number>): string[] {
  const holds = (x: number, y: number): boolean =>
    x >= 0 && x < game.cols && chain.has(cellAt(game, x, y));
  const columns = range(game.cols).flatMap((x) => {
    const lines = range(game.rows)
      .filter((y) => holds(x, y))
      .map((y) => {
        const sides = OUTLINE.map(([side, dx, dy]) => (holds(x + dx, y + dy) ? '' : `<${side}/>`));
        return `<BALL${attributes(dot(game, x, y))}>${sides.join('')}</BALL>`;
      });
    return lines.length ? element('COL', { x, cnt: lines.length }, lines) : [];
  });
  return element('COLS', {}, columns);
}

type Attributes = Record<string, string | number>;

function dot(game: ChainGame, x: number, y: number): Attributes {
  const cell = cellAt(game, x, y);
  return { y, id: game.ids[cell], color: colorName(game, game.cells[cell]) };
}

function element(name: string, values: Attributes, lines: readonly string[]): string[] {
  return [`<${name}${attributes(values)}>`, ...lines.map((line) => `  ${line}`), `</${name}>`];
}

function attributes(values: Attributes): string {
  const escape = (char: string): string => `&#${char.charCodeAt(0)};`;
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${`${value}`.replace(/[&<>"]/g, escape)}"`)
    .join('');
}
