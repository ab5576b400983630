import { useSyncExternalStore } from 'react';

const never = () => (): void => {};

/** False on the server and in the render that hydrates its HTML; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
