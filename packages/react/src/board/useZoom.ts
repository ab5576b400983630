import { createContext, useCallback, useContext, useEffect, useState, type RefObject } from 'react';
import { loadPart } from '../base/part';
import { useResize } from '../base/useResize';
import { ZoomContext } from './zoomMemory';

export interface Zoom {
  readonly isZoomedOut: boolean;
  /** Goes from the whole board to cells that suit a finger, or back. */
  readonly toggle: () => void;
}

/** How a board tells its frame that it can zoom. */
export const ZoomReport = createContext<((zoom: Zoom | undefined) => void) | undefined>(undefined);

const loadZoom = (): Promise<typeof import('./zoom')> => import('./zoom');

/** A board that fits only with cells smaller than this, in pixels, can zoom. */
const SMALL_CELL = 30;

/** Lets a board that is too large for its box be pinched, and zoomed by wheel and keys. */
export function useZoom(ref: RefObject<HTMLElement | null>, rows: number, cols: number): void {
  const report = useContext(ZoomReport);
  const memory = useContext(ZoomContext);
  const [isCramped, setCramped] = useState(false);
  useResize(
    ref,
    useCallback(
      ({ offsetWidth, offsetHeight }) =>
        setCramped(Math.min(offsetWidth / cols, offsetHeight / rows) < SMALL_CELL),
      [rows, cols],
    ),
  );

  useEffect(() => {
    const board = ref.current;
    if (!isCramped || !board) return;
    const work = new AbortController();
    const name = `${rows}x${cols}`;
    const listener = {
      report,
      remembered: memory?.get(name),
      remember: (size: number) => memory?.set(name, size),
    };
    // Without it the board still scrolls.
    loadPart(loadZoom).then(
      ({ makeZoomable }) => makeZoomable(board, work.signal, listener),
      () => {},
    );
    return () => work.abort();
  }, [ref, isCramped, report, memory, rows, cols]);
}
