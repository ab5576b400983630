import { useImperativeHandle } from 'react';

/** Runs `effect` after each render, before the paint. React 18 warns of `useLayoutEffect` on a server. */
export function useCommit(effect: (() => void) | false | undefined): void {
  useImperativeHandle(effect ? (isSet) => void (isSet && effect()) : null, () => true);
}
