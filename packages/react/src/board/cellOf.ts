import type { MouseEvent, SyntheticEvent } from 'react';

/** The cell in which an event happened. Its round corners and the gap round it count as its own. */
export function cellOf(event: SyntheticEvent): number | undefined {
  const target = event.target as HTMLElement;
  const cell = target.closest<HTMLElement>('[data-cell]') ?? placeInRow(target, event);
  const index = cell?.dataset.cell;
  return index ? +index : undefined;
}

function placeInRow(row: HTMLElement, event: SyntheticEvent): HTMLElement | undefined {
  if (row.getAttribute('role') !== 'row') return undefined;
  const { fontSize, paddingLeft } = getComputedStyle(row);
  const { left, width } = row.getBoundingClientRect();
  // A page may have scaled the whole game.
  const across = ((event as MouseEvent).clientX - left) * (row.offsetWidth / width);
  const col = Math.floor((across - parseFloat(paddingLeft)) / parseFloat(fontSize));
  return row.children[col] as HTMLElement | undefined;
}
