import { useEffect, useState, type RefObject } from 'react';

/** The colour that the stylesheet has put on the root's outline, as `rgb()` if it is solid. */
function measure(root: HTMLElement): string | undefined {
  const paint = document.createElement('canvas').getContext('2d');
  if (!paint) return undefined;
  paint.fillStyle = getComputedStyle(root).outlineColor;
  paint.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = paint.getImageData(0, 0, 1, 1).data;
  return alpha === 255 ? `rgb(${red},${green},${blue})` : undefined;
}

/** A background that only the browser can read, such as `var(--paper)`, also after it changes. */
export function useGround(
  ref: RefObject<HTMLElement | null>,
  background: string | undefined,
): string | undefined {
  const [ground, setGround] = useState<string>();
  useEffect(() => {
    const root = ref.current;
    // Without the stylesheet, as in a site's tests, there is nothing to measure.
    if (!background || !root || !getComputedStyle(root).getPropertyValue('--unit')) return;
    const update = (event?: Event): void => {
      if (!event || event.target === root) setGround(measure(root));
    };
    update();
    root.addEventListener('transitionend', update);
    return () => root.removeEventListener('transitionend', update);
  }, [ref, background]);
  return background && ground;
}
