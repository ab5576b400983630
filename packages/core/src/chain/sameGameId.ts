import { checkOneOf, refuse } from '../base/check';
import { fail } from '../base/errors';
import { findGameId, type GameId } from '../text/gameId';
import { create } from './create';
import { checkBoardSize } from './shape';
import type { ChainGame } from './types';

/** The ID of Same Game that the text ends in. A title or a row may hold a colon too. */
export function findSameGameId(text: string): GameId | undefined {
  const id = findGameId(text);
  if (!id) return undefined;
  const { hasHeight, settings, description } = id;
  if (/^[cs]\d/.test(settings)) return id;
  if (description === undefined) return text.trim().includes('\n') ? undefined : id;
  const isRowLabel = !hasHeight && /^ *\d+:.*\n *\d+:/m.test(text);
  const list = hasHeight ? /^ ?\d+,/ : /^\d+,/;
  return list.test(description) && !isRowLabel ? id : undefined;
}

/** Reads `WxHcCOLOURSsK:1,2,…`. Without them, that program takes three colours and `s2`. */
export function fromSameGameId({ rows, cols, settings, description }: GameId): ChainGame {
  if (description === undefined) {
    fail('invalid-text', 'This is a random seed of Same Game: copy its game ID, which has a colon');
  }
  const [, colors = 3, rule = 2] = /^(?:c(\d+))?(?:s(\d+))?/.exec(settings) as RegExpExecArray;
  const size = checkBoardSize(rows, cols);
  const cells: number[] = [];
  for (const [word] of description.matchAll(/[^\s,;]+/g)) {
    if (!/^\d+$/.test(word)) refuse('Each colour of the ID', 'a number', word);
    if (cells.push(Number(word)) > size) break;
  }
  if (cells.length !== size) {
    const found = cells.length > size ? 'more' : cells.length;
    fail('invalid-text', `A ${cols}x${rows} board has ${size} colours, but the ID lists ${found}`);
  }
  const scoring =
    `samegame${checkOneOf<1 | 2>('The scoring after "s"', Number(rule), [1, 2])}` as const;
  return create({ rows, cols, colorCount: Number(colors), scoring, cells });
}
