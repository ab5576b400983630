import { equal } from '@lights/core/internal';
import { useState } from 'react';

/** The same object for as long as `data` is equal to it, so that an inline one is no change. */
export function useStable<Data>(data: Data): Data {
  const [kept, setKept] = useState(data);
  if (equal(kept, data)) return kept;
  setKept(data);
  return data;
}
