import { checkOneOf, refuse } from '../check';
import { fail } from '../errors';
import { create } from './create';
import { checkBoardSize } from './shape';
import type { ChainGame } from './types';

const HEADER = /(?<!\d)(\d{1,9})x(\d{1,9})c(\d{1,9})s(\d{1,9})r?\s*(:|#|%23)/i;

/** Reads `WxHcCOLOURSsK:1,2,…`, alone or at the end of a link or a message. */
export function fromSameGameId(text: string): ChainGame {
  const header = HEADER.exec(text);
  if (!header) {
    fail('invalid-text', 'This is not a Big Chain code or a Same Game ID, such as 2x2c3s2:1,2,1,3');
  }
  if (header[5] !== ':') {
    fail('invalid-text', 'This is a random seed of Same Game: copy its game ID, which has a colon');
  }
  const [cols, rows, colorCount, rule] = header.slice(1, 5).map(Number);
  const size = checkBoardSize(rows, cols);
  const cells: number[] = [];
  for (const [word] of text.slice(header.index + header[0].length).matchAll(/[^\s,;"']+/g)) {
    if (!/^\d+$/.test(word)) refuse('Each colour of the ID', 'a number', word);
    if (cells.push(Number(word)) > size) break;
  }
  if (cells.length !== size) {
    const found = cells.length > size ? 'more' : cells.length;
    fail('invalid-text', `A ${cols}x${rows} board has ${size} colours, but the ID lists ${found}`);
  }
  const scoring = `samegame${checkOneOf<1 | 2>('The scoring after "s"', rule, [1, 2])}` as const;
  return create({ rows, cols, colorCount, scoring, cells });
}
