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
    const observer = new ResizeObserver(() => element.clientWidth && measure(element));
    observer.observe(element, { box: 'border-box' });
    return () => observer.disconnect();
  }, [ref, measure]);
}
