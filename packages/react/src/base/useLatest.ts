import { useInsertionEffect, useState } from 'react';

/** A function that never changes, and gives the last render's `value`. It is not for use in a render. */
export function useLatest<Value>(value: Value): () => Value {
  const [[get, set]] = useState(() => {
    let latest = value;
    const remember = (next: Value): void => {
      latest = next;
    };
    return [() => latest, remember] as const;
  });
  // An insertion effect runs before any child's effect, and is quiet on a server.
  useInsertionEffect(() => set(value));
  return get;
}
