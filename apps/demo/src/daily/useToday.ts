import { useSyncExternalStore } from 'react';
import { today } from './calendar';

// A timer set for midnight would come late after a sleep or a change of time zone.
const CHECK_MS = 1000;

function watch(onChange: () => void): () => void {
  const timer = setInterval(onChange, CHECK_MS);
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}

export const useToday = (): string => useSyncExternalStore(watch, () => today());
