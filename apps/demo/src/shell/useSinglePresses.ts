import { ignoreSecondPress } from '@lights/react/internal';
import { useEffect } from 'react';

/** A press that follows a link or scrolls the page leaves something else under the finger. */
export function useSinglePresses(): void {
  useEffect(() => {
    let scrolled = 0;
    const before = (): void => {
      scrolled = scrollY;
    };
    const after = (event: MouseEvent): void => {
      const isLink = event.target instanceof Element && event.target.closest('a');
      if (isLink || scrollY !== scrolled) ignoreSecondPress(event);
    };
    addEventListener('click', before, true);
    addEventListener('click', after);
    return () => {
      removeEventListener('click', before, true);
      removeEventListener('click', after);
    };
  }, []);
}
