import { useEffect, useInsertionEffect, useState, type PointerEvent } from 'react';
import { cellOf } from '../board/cellOf';
import type { GridSpec } from '../board/types';
import { TAP_MS, TAP_PX } from '../board/useTwoThumbs';

/** How long after its release a press may still send a `click` or a `contextmenu`. */
const ECHO_MS = 300;
const LEFT_AND_RIGHT = 3;

/** A `tap` or a `hold` chords on a number. Elsewhere one reveals and the other flags. */
type Gesture = 'tap' | 'hold' | 'flag' | 'chord';

export type Act = (cell: number, gesture: Gesture) => void;

type Handlers = Omit<GridSpec<never>, 'rows' | 'cols' | 'cells' | 'draw'>;

/** Mouse, touch and keys as moves. Gives the cell that is held down, and the grid's handlers. */
export function useGestures(act?: Act): [number | undefined, Handlers] {
  const [held, setHeld] = useState<number>();
  const [[handlers, connect]] = useState(() => createGestures(setHeld));
  useInsertionEffect(() => connect(act));
  // A long press that is under way must not play after unmounting.
  useEffect(() => handlers.onPointerCancel as () => void, [handlers]);
  return [held, { ...handlers, onActivate: act && handlers.onActivate }];
}

function createGestures(setHeld: (cell?: number) => void): [Handlers, (act?: Act) => void] {
  let act: Act | undefined;
  let isMouse = false;
  /** The finger that is down, until it has made its move. */
  let finger: PointerEvent | undefined;
  /** Where the press began, while it lasts. */
  let from: number | undefined;
  /** Both buttons are down, or the middle one. */
  let chording = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The press has made its move: until this time, the events that it sends make no other. */
  let spentUntil = 0;

  const isSpent = (): boolean => Date.now() < spentUntil;
  const send = (cell: number | undefined, gesture: Gesture): void => {
    if (cell !== undefined) act?.(cell, gesture);
  };
  const click = (cell: number | undefined, event: { shiftKey: boolean }): void => {
    if (!isSpent()) send(cell, event.shiftKey ? 'flag' : 'tap');
  };
  const release = (): void => {
    clearTimeout(timer);
    if (isSpent()) spentUntil = Date.now() + ECHO_MS;
    finger = undefined;
    setHeld(undefined);
  };
  const cancel = (): void => {
    release();
    from = undefined;
    chording = false;
  };
  const longPress = (): void => {
    release();
    spentUntil = Infinity;
    navigator.vibrate?.(15);
    send(from, 'hold');
  };

  return [
    {
      onActivate: click,
      onKeyDown(event) {
        spentUntil = 0;
        const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
        if (plain && /^f$/i.test(event.key)) send(cellOf(event), 'flag');
      },
      onPointerDown(event) {
        const isPinch = finger;
        cancel();
        spentUntil = 0;
        isMouse = event.pointerType === 'mouse';
        from = cellOf(event);
        if (!act || isMouse || isPinch || event.button) return;
        finger = event;
        timer = setTimeout(longPress, TAP_MS);
        setHeld(from);
      },
      onPointerMove(event) {
        const { clientX, clientY, buttons } = event;
        // The left button or the middle one.
        if (isMouse && act && from !== undefined && buttons & 5) setHeld(cellOf(event));
        if (finger && Math.hypot(clientX - finger.clientX, clientY - finger.clientY) > TAP_PX) {
          cancel();
        }
      },
      onPointerUp: release,
      onPointerCancel: cancel,
      onPointerLeave: cancel,
      // A second button sends no pointer event, so the mouse has these two of its own.
      onMouseDown(event) {
        if (!act || !isMouse) return;
        chording = event.button === 1 || event.buttons === LEFT_AND_RIGHT;
        if (chording || event.button) spentUntil = Infinity;
        // The middle button would start to scroll.
        if (chording) event.preventDefault();
        if (chording || !event.button) setHeld(cellOf(event));
        else if (event.button === 2) send(cellOf(event), 'flag');
      },
      onMouseUp(event) {
        const cell = cellOf(event);
        if (chording) send(cell, 'chord');
        // A quick hand lets go over another cell, and then no click comes.
        else if (isMouse && (from ?? cell) !== cell) click(cell, event);
        from = undefined;
        chording = false;
      },
      onContextMenu(event) {
        // Also once the game has ended, when a quick hand is still flagging.
        event.preventDefault();
        if (isSpent()) return;
        if (finger) return longPress();
        // Control and click, on a Mac, sends a click as well.
        if (event.ctrlKey) spentUntil = Infinity;
        send(cellOf(event), 'flag');
      },
    },
    (latest) => {
      act = latest;
    },
  ];
}
