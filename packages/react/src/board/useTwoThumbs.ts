import { useRef, type MouseEvent, type PointerEvent } from 'react';
import { cellOf } from './cellOf';

/** A finger that stays longer, or moves further, is not tapping. */
export const TAP_MS = 350;
export const TAP_PX = 10;

interface Finger {
  readonly cell: number | undefined;
  readonly down: PointerEvent;
}

interface TwoThumbs {
  readonly handlers: Readonly<Record<`onPointer${string}`, (event: PointerEvent) => void>>;
  /** Whether a click belongs to taps that were already played. */
  readonly hasPlayed: (click: MouseEvent) => boolean;
}

/** A browser sends no click for touches that overlap, so each is played as its finger lifts. */
export function useTwoThumbs(onTap?: (cell: number, event: PointerEvent) => void): TwoThumbs {
  const touches = useRef({ fingers: new Map<number, Finger>(), overlap: false });
  return {
    hasPlayed: ({ detail }) => touches.current.overlap && detail > 0,
    handlers: {
      onPointerDown(down) {
        const { fingers } = touches.current;
        if (down.isPrimary) fingers.clear();
        if (down.pointerType === 'touch') fingers.set(down.pointerId, { cell: cellOf(down), down });
        touches.current.overlap = fingers.size > 1;
      },
      onPointerMove({ pointerId, clientX, clientY }) {
        const { fingers } = touches.current;
        const down = fingers.get(pointerId)?.down;
        // In a pinch, the finger that stays still is not tapping either.
        if (down && Math.hypot(clientX - down.clientX, clientY - down.clientY) > TAP_PX) {
          fingers.clear();
        }
      },
      onPointerCancel: () => touches.current.fingers.clear(),
      onPointerUp(up) {
        const { fingers, overlap } = touches.current;
        const finger = fingers.get(up.pointerId);
        fingers.delete(up.pointerId);
        if (!overlap || finger?.cell === undefined) return;
        if (up.timeStamp - finger.down.timeStamp < TAP_MS) onTap?.(finger.cell, up);
      },
    },
  };
}
