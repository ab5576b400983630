import { useRef, type HTMLAttributes, type UIEvent } from 'react';
import { cellOf } from '../board/cellOf';
import type { Side } from './moves';

/** A pointer that goes this far sideways has swiped, and not tapped. */
const SWIPE_PX = 20;

/** Gives a grid's handlers for a swipe across a cell, and a test for the click that ends one. */
export function useSwipe(
  onSwipe: (cell: number, side: Side) => void,
): [HTMLAttributes<HTMLElement>, (click: UIEvent) => boolean] {
  const start = useRef<{ cell: number | undefined; x: number; hasSwiped: boolean }>(undefined);
  return [
    {
      onPointerDown: (event) =>
        (start.current = event.button
          ? undefined
          : { cell: cellOf(event), x: event.clientX, hasSwiped: false }),
      onPointerUp({ clientX }) {
        const from = start.current;
        if (from?.cell === undefined || Math.abs(clientX - from.x) < SWIPE_PX) return;
        start.current = { ...from, cell: undefined, hasSwiped: true };
        onSwipe(from.cell, clientX < from.x ? 'left' : 'right');
      },
      onPointerLeave: () => start.current && (start.current.cell = undefined),
    },
    // A key, and a screen reader's click, have no `detail`.
    ({ detail }) => !!detail && !!start.current?.hasSwiped,
  ];
}
