import { useEffect, type RefObject } from 'react';

/** Calls `measure` once the element is laid out, and after each change of its size. Keep it the same. */
export function useResize(
  ref: RefObject<HTMLElement | null>,
  measure: (element: HTMLElement) => void,
): void {
  useEffect(() => {
    const element = ref.current;
    // A site's tests may run where there is no layout.
    if (!element || typeof ResizeObserver === 'undefined') return;
    const measureIfShown = (): void => {
      if (element.clientWidth) measure(element);
    };
    let isFirst = true;
    let frame = 0;
    const observer = new ResizeObserver(() => {
      // A measurement may change the size again, which inside this callback is an error on the page.
      cancelAnimationFrame(frame);
      if (isFirst) measureIfShown();
      else frame = requestAnimationFrame(measureIfShown);
      isFirst = false;
    });
    observer.observe(element, { box: 'border-box' });
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  }, [ref, measure]);
}
