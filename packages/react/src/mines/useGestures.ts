import type { MinesMove } from '@lights/core/mines';
import { useEffect, useRef, useState, type PointerEvent, type SyntheticEvent } from 'react';
import { cellOf, type BoardProps } from '../board/Board';

/** Shorter than Android's own long press, and longer than a tap. */
const LONG_PRESS_MS = 350;
/** How long after its release a press may still send a `click` or a `contextmenu`. */
const ECHO_MS = 300;
const SLOP_PX = 10;
const LEFT_AND_RIGHT = 3;

interface Press {
  down?: PointerEvent;
  cell?: number;
  timer?: ReturnType<typeof setTimeout>;
  /** The press has made its move: until this time, the events that it sends make no other. */
  spentUntil: number;
  /** Both buttons are down, or the middle one. */
  chording?: boolean;
}

/** `tap` is what a click does and `hold` what a long press does; both chord on a number. */
export type Act = (gesture: MinesMove['type'] | 'tap' | 'hold', cell: number) => void;

/** Mouse, touch and keys as moves. Gives the cell that is held down, and the grid's handlers. */
export function useGestures(act?: Act): [number | undefined, Partial<BoardProps<never>>] {
  const [held, setHeld] = useState<number>();
  const press = useRef<Press>({ spentUntil: 0 });
  const latest = useRef(act);
  useEffect(() => void (latest.current = act));
  useEffect(() => () => clearTimeout(press.current.timer), []);

  const isMouse = (): boolean => press.current.down?.pointerType === 'mouse';
  const isSpent = (): boolean => Date.now() < press.current.spentUntil;
  const send = (gesture: Parameters<Act>[0], event: SyntheticEvent): void => {
    const cell = cellOf(event);
    if (cell !== undefined) latest.current?.(gesture, cell);
  };
  const release = (): void => {
    clearTimeout(press.current.timer);
    press.current.spentUntil = isSpent() ? Date.now() + ECHO_MS : 0;
    press.current.down &&= isMouse() ? press.current.down : undefined;
    setHeld(undefined);
  };
  const longPress = (down: PointerEvent): void => {
    release();
    press.current.spentUntil = Infinity;
    navigator.vibrate?.(15);
    send('hold', down);
  };

  return [
    held,
    {
      onActivate:
        act &&
        ((_, event) => {
          if (!isSpent()) send(event.shiftKey ? 'flag' : 'tap', event);
        }),
      onKeyDown(event) {
        press.current.spentUntil = 0;
        const modified = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
        if (/^f$/i.test(event.key) && !modified) send('flag', event);
      },
      onPointerDown(down) {
        release();
        press.current = { down, cell: cellOf(down), spentUntil: 0 };
        // A second finger is a pinch.
        if (!act || isMouse() || down.button || (down.pointerId && !down.isPrimary)) return;
        press.current.timer = setTimeout(longPress, LONG_PRESS_MS, down);
        setHeld(cellOf(down));
      },
      onPointerMove(event) {
        const { down } = press.current;
        if (isMouse()) setHeld((old) => (old === undefined ? old : (cellOf(event) ?? old)));
        else if (down) {
          const moved = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
          if (moved > SLOP_PX) release();
        }
      },
      onPointerUp: release,
      onPointerCancel: release,
      onPointerLeave: release,
      // A second button sends no pointer event, so the mouse has these two of its own.
      onMouseDown(event) {
        if (!act || !isMouse()) return;
        const chording = event.button === 1 || event.buttons === LEFT_AND_RIGHT;
        press.current.chording = chording;
        if (chording || event.button === 2) press.current.spentUntil = Infinity;
        // The middle button would start to scroll.
        if (event.button === 1) event.preventDefault();
        if (chording || !event.button) setHeld(cellOf(event));
        else if (event.button === 2) send('flag', event);
      },
      onMouseUp(event) {
        const { chording, cell } = press.current;
        if (chording) send('chord', event);
        // A quick hand lets go over another cell, and then no click comes.
        else if (isMouse() && !event.button && !isSpent() && cell !== undefined) {
          if (cell !== cellOf(event)) send(event.shiftKey ? 'flag' : 'tap', event);
        }
        press.current.chording = press.current.cell = undefined;
      },
      onContextMenu(event) {
        if (act || isSpent()) event.preventDefault();
        if (!act || isSpent()) return;
        const { down } = press.current;
        if (down && !isMouse()) return longPress(down);
        // Control and click, on a Mac, sends a click as well.
        if (event.ctrlKey) press.current.spentUntil = Infinity;
        send('flag', event);
      },
    },
  ];
}
