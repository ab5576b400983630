import type { XmlElement } from '@rgrove/parse-xml';
import { refuse } from '../../base/check';
import { asText } from '../../base/code';
import { fail } from '../../base/errors';
import type { Size } from '../../base/grid';
import { checkOptionNames } from '../../base/options';
import type { Bytes } from '../../text/bytes';
import { givenOptions } from '../../text/notation';
import { create, revive } from '../create';
import { chainAt, play } from '../play';
import { cellAt } from '../position';
import { removalBetween } from '../removal';
import { checkBoardSize } from '../shape';
import type { ChainGame, DotId, Scoring } from '../types';
import {
  attributeOf,
  childrenOf,
  decodeFile,
  numberOf,
  parseRoot,
  partsOf,
  textOf,
} from './elements';
import { distinctIds } from './ids';
import { readPalette } from './palette';

/** All that an XML file holds. {@link fromXml} gives it, and `open` of `useBigChain` loads it. */
export interface XmlGame {
  /** The game as it stood when it was saved. */
  readonly game: ChainGame;
  /** A cell of the selected chain, if the file has one. */
  readonly selected?: number | undefined;
  /** The game before the last removal, if the file has it. */
  readonly before?: ChainGame | undefined;
  /** The move that leads from `before` to `game`, if one move does. */
  readonly move?: number | undefined;
}

/** How {@link fromXml} turns a file's bytes into text. */
export interface XmlReadOptions {
  /**
   * The encoding of the bytes, by any name that `TextDecoder` knows.
   * @default the one that the file's byte order mark or declaration names, or else 'utf-8'
   */
  readonly encoding?: string | undefined;
}

interface Dot {
  readonly x: number;
  readonly y: number;
  readonly color: string;
  readonly id?: string | undefined;
}

/**
 * Reads the XML that {@link toXml} writes, from text or from a file's bytes, such as an
 * `ArrayBuffer`. It brings an XML parser with it, so only a page that imports it downloads one.
 *
 * It throws `invalid-text`, and names the cause, for bytes that do not decode, a name that has lost
 * letters, broken XML, an unknown element or attribute, or the use of an entity that the file
 * declares. It does so too for two dots in one cell or with one id, a dot in mid-air, an empty
 * column between dots, or a selection that is no chain. Past 8,000,000 characters or 500,000 tags
 * it throws `too-large`.
 */
export function fromXml(file: string | Bytes, options?: XmlReadOptions): XmlGame {
  const given = givenOptions(options);
  checkOptionNames(given, ['encoding']);
  const { encoding } = given;
  if (encoding !== undefined && typeof encoding !== 'string')
    refuse('encoding', 'the name of one', encoding);
  const text = typeof file === 'string' ? file : decodeFile(file, encoding);
  return asText(() => {
    const root = parseRoot(text);
    const [balls, selection, earlier] = partsOf(root, 'BALLS', 'COLS', 'BEFORE');
    const dots = readDots(balls, 'ROOT');
    const earlierDots = earlier ? readDots(partsOf(earlier, 'BALLS')[0], 'BEFORE') : [];
    const all = dots.concat(earlierDots);
    const reach = (axis: 'x' | 'y'): number =>
      all.reduce((n, dot) => Math.max(n, dot[axis] + 1), 1);
    const size = {
      rows: numberOf(root, 'rows', reach('y')),
      cols: numberOf(root, 'cols', reach('x')),
    };
    const cellCount = checkBoardSize(size.rows, size.cols);
    const palette = readPalette(all.map((dot) => dot.color));
    const colorCount = Math.max(palette.count, numberOf(root, 'colorCount', 1));
    const scoring = attributeOf(root, 'scoring')?.trim().toLowerCase() as Scoring | undefined;

    const build = (dots: readonly Dot[], score: number): ChainGame => {
      const cells = Array<number>(cellCount).fill(0);
      const ids = Array<DotId | undefined>(cellCount);
      for (const dot of dots) {
        const cell = checkPlace(size, dot.x, dot.y);
        if (cells[cell]) fail('invalid-text', `Two dots are in one cell, x=${dot.x}, y=${dot.y}`);
        cells[cell] = palette.numberOf(dot.color);
        ids[cell] = /^(0|[1-9]\d{0,14})$/.test(dot.id ?? '') ? Number(dot.id) : dot.id;
      }
      const game = create({ ...size, cells, colorCount, scoring, score });
      const { names } = palette;
      return revive({ ...game, names, ids: distinctIds(game, ids) });
    };

    const game = build(dots, numberOf(root, 'score', 0));
    const selected = selection && readSelection(selection, game);
    if (!earlier) return { game, selected };
    const board = build(earlierDots, 0);
    const move = removalBetween(board, game);
    const gain = move === undefined ? 0 : play(board, move).score;
    const before = build(earlierDots, numberOf(earlier, 'score', Math.max(0, game.score - gain)));
    return { game, selected, before, move };
  });
}

function readDots(balls: XmlElement | undefined, parent: string): Dot[] {
  if (!balls) fail('invalid-text', `<${parent}> has no <BALLS>`);
  const ids = new Set<string>();
  return childrenOf(balls, 'BALL').map((ball) => {
    checkSides(ball);
    const [x, y] = [numberOf(ball, 'x'), numberOf(ball, 'y')];
    const id = attributeOf(ball, 'id');
    if (id && ids.has(id)) {
      fail('invalid-text', `Two dots share the id "${id.slice(0, 40)}", one at x=${x}, y=${y}`);
    }
    if (id) ids.add(id);
    return { x, y, color: textOf(ball, 'color'), id };
  });
}

/** Only the places count: `cnt`, the colours and the outline all follow from the board. */
function readSelection(columns: XmlElement, game: ChainGame): number | undefined {
  const cells = childrenOf(columns, 'COL').flatMap((column) => {
    const balls = childrenOf(column, 'BALL');
    if (!balls.length) return [];
    // Once a column: to find an attribute may take a look at all of them.
    const x = numberOf(column, 'x');
    return balls.map((ball) => {
      checkSides(ball);
      return checkPlace(game, x, numberOf(ball, 'y'));
    });
  });
  if (!cells.length) return undefined;
  const chain = new Set(chainAt(game, cells[0]));
  if (!cells.every((cell) => chain.has(cell))) {
    fail('invalid-text', 'The selected dots in <COLS> are not one chain of the board');
  }
  return [...chain].reduce((first, cell) => Math.min(first, cell));
}

function checkSides(ball: XmlElement): void {
  for (const side of childrenOf(ball, 'TOP', 'RIGHT', 'BOTTOM', 'LEFT')) childrenOf(side);
}

function checkPlace(size: Size, x: number, y: number): number {
  if (x >= size.cols || y >= size.rows) {
    const board = `${size.cols} columns and ${size.rows} rows`;
    fail('invalid-text', `The dot at x=${x}, y=${y} is outside the board of ${board}`);
  }
  return cellAt(size, x, y);
}
