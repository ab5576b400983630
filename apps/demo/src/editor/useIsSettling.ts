import { useEffect, useState } from 'react';

const DOUBLE_TAP_MS = 300;

/** True just after `place` changes, while a tap is more likely the second half of a double one. */
export function useIsSettling(place: string): boolean {
  const [settled, setSettled] = useState(place);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(place), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [place]);
  return settled !== place;
}
