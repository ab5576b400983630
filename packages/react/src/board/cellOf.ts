import type { MouseEvent, SyntheticEvent } from 'react';
import { findCell } from '../base/findCell';

export function isBetweenCells({ target }: SyntheticEvent): boolean {
  return (target as Element).matches('.lights-row, .lights-row > .lights-run');
}

/** The cell in which an event happened. Its round corners and the gap round it count as its own. */
export function cellOf(event: SyntheticEvent): number | undefined {
  const target = event.target as HTMLElement;
  const cell = isBetweenCells(event)
    ? placeIn(target, event)
    : target.closest<HTMLElement>('[data-cell]');
  const index = cell?.dataset.cell;
  return index ? +index : undefined;
}

/**
 * A browser gives the focus only to a cell that was hit itself, so the keys would go dead. A finger
 * is left out: older browsers would draw the ring.
 */
export function focusFromGap(event: MouseEvent, cell: number): void {
  if (!isBetweenCells(event) || (event.nativeEvent as PointerEvent).pointerType !== 'mouse') return;
  const quietly = { preventScroll: true, focusVisible: false };
  findCell(event.target as Element, cell)?.focus(quietly);
}

function placeIn(line: HTMLElement, event: SyntheticEvent): HTMLElement | undefined {
  const { fontSize, paddingLeft } = getComputedStyle(line);
  const { left, width } = line.getBoundingClientRect();
  // A page may have scaled the whole game.
  const across = Math.max(0, (event as MouseEvent).clientX - left) * (line.offsetWidth / width);
  const col = Math.floor((across - parseFloat(paddingLeft)) / parseFloat(fontSize));
  return line.children[col] as HTMLElement | undefined;
}
