import { useEffect } from 'react';
import { formatList } from './message';

/** A page's first use of `Intl` takes Chrome about a frame, which must not fall in a move. */
export function useWarmIntl(lang: string): void {
  useEffect(() => {
    if (typeof requestIdleCallback !== 'function') return;
    const request = requestIdleCallback(() => formatList(lang, []));
    return () => cancelIdleCallback(request);
  }, [lang]);
}
