import { useEffect, useRef } from 'react';

const isOnEntry = (): boolean => history.state?.showsPicture === true;

function enter(): void {
  if (!isOnEntry()) history.pushState({ ...history.state, showsPicture: true }, '');
}

/**
 * Gives a dialog an entry in the browser's history, so that Back calls `onBack`. The result steps
 * off that entry, and then does `work`, which may navigate, or give `false` to stay.
 */
export function useHistoryEntry(onBack: () => void): (work: () => boolean) => void {
  const waiting = useRef<() => boolean>(undefined);
  const latest = useRef(onBack);
  useEffect(() => {
    latest.current = onBack;
  });

  useEffect(() => {
    enter();
    // After the page's own listeners, which take this for a step back of theirs.
    const onLeft = (): unknown =>
      setTimeout(() => {
        const work = waiting.current;
        waiting.current = undefined;
        if (work?.() === false) enter();
        else latest.current();
      });
    addEventListener('popstate', onLeft);
    return () => removeEventListener('popstate', onLeft);
  }, []);

  return (work) => {
    if (waiting.current) return;
    if (isOnEntry()) {
      waiting.current = work;
      history.back();
    } else if (work()) onBack();
  };
}
