import { useLayoutEffect, type RefObject } from 'react';

/** Gives `control` the focus, after a click on the board too, and hands it back as the control goes. */
export function useBorrowedFocus(control: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = control.current;
    const root = element?.closest<HTMLElement>('.lights');
    element?.focus({ preventScroll: true });
    // Whoever goes to the board by keyboard means to look round it.
    const takeBack = ({ target }: FocusEvent): void => {
      if ((target as Element).matches(':not(:focus-visible, .lights-review *)')) {
        element?.focus({ preventScroll: true });
      }
    };
    root?.addEventListener('focusin', takeBack);
    return () => {
      root?.removeEventListener('focusin', takeBack);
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
