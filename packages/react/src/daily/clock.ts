/** A timer that is set for midnight would come late after a sleep or a change of time zone. */
const CHECK_MS = 1000;

/** Calls `onChange` each second, and when the page comes back into view. */
export function watchClock(onChange: () => void): () => void {
  const timer = setInterval(onChange, CHECK_MS);
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}

/** As `1:05`, or `2:01:05` from an hour on. */
export function formatSeconds(seconds: number): string {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...others] = hours ? [hours, ...rest] : rest;
  return [first, ...others.map((part) => `${part}`.padStart(2, '0'))].join(':');
}
