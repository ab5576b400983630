import type { Size } from '@lights/core';

/** From the first row or column up to, but not with, the second. */
export type Span = readonly [from: number, to: number];

export interface Sight {
  readonly rows: Span;
  readonly cols: Span;
}

export const isWithin = ([from, to]: Span, index: number): boolean => index >= from && index < to;

function spanOf(count: number, scrolled: number, shown: number, whole: number): Span {
  const from = Math.floor((scrolled / whole) * count);
  const to = Math.ceil(((scrolled + shown) / whole) * count);
  // One more on each side allows for the board's padding.
  return [Math.max(0, from - 1), Math.min(count, to + 1)];
}

/** The cells that a board's box is scrolled to, or `undefined` where nothing is on screen. */
export function sightOf(board: Element, { rows, cols }: Size): Sight | undefined {
  if (document.hidden || !board.scrollHeight || !board.scrollWidth) return undefined;
  return {
    rows: spanOf(rows, board.scrollTop, board.clientHeight, board.scrollHeight),
    cols: spanOf(cols, board.scrollLeft, board.clientWidth, board.scrollWidth),
  };
}
