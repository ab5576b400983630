import type { RefObject } from 'react';
import { useResize } from '../base/useResize';

function noteSize(board: HTMLElement): void {
  const { width, height } = getComputedStyle(board);
  board.style.setProperty('--box-width', width);
  board.style.setProperty('--box-height', height);
  board.dataset.measured = '';
}

/**
 * Tells the stylesheet the size of a board's box. Container units would do that too, but a flex
 * layout tries several heights after each move, and each one would restyle every cell.
 */
export function useBox(ref: RefObject<HTMLElement | null>): void {
  useResize(ref, noteSize);
}
