import { today } from '@lights/core/daily';
import { useId, useState, useSyncExternalStore } from 'react';
import { useHydrated } from '../base/useHydrated';
import { watchClock } from './clock';

/** HTML may be hydrated on a later day than it was drawn, so it says which that was. */
function dateInHtml(id: string): string | undefined {
  if (typeof document === 'undefined') return undefined;
  return document.querySelector<HTMLElement>(`[data-daily="${id}"]`)?.dataset.drawnOn;
}

/** Today's date, which is the server's until hydration is over, and the attributes that carry that. */
export function useToday(timeZone: string | undefined): [string, Record<`data-${string}`, string>] {
  const id = useId();
  const hydrated = useHydrated();
  const [drawnOn] = useState(() => (!hydrated && dateInHtml(id)) || today(timeZone));
  const date = useSyncExternalStore(
    watchClock,
    () => today(timeZone),
    () => drawnOn,
  );
  return [date, { 'data-daily': id, 'data-drawn-on': drawnOn }];
}
