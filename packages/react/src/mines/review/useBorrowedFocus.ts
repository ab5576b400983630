import { useLayoutEffect, type RefObject } from 'react';

/** Focuses `control`, and as it goes, hands the focus back to the Review button or the game. */
export function useBorrowedFocus(control: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = control.current;
    const root = element?.closest<HTMLElement>('.lights');
    element?.focus({ preventScroll: true });
    return () => {
      if (!element?.closest('.lights-review')?.matches(':focus-within')) return;
      // By then the toolbar is back.
      queueMicrotask(() => {
        if (element.isConnected) return;
        const button = root?.querySelector<HTMLElement>('[data-action="review"]');
        (button ?? root)?.focus({ preventScroll: true });
      });
    };
  }, [control]);
}
