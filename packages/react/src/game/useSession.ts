import type { Game } from '@lights/core';
import type { Session, Snapshot } from '@lights/core/session';
import { useEffect, useSyncExternalStore } from 'react';
import { beat, keepOnShow } from './onShow';

/** A session's snapshot, with a new render on each change. Its clock runs while the page is on show. */
export function useSession<G extends Game, Move, Options>(
  session: Session<G, Move, Options>,
): Snapshot<G, Move, Options> {
  const { subscribe, getSnapshot, getServerSnapshot } = session;
  const snapshot = useSyncExternalStore(subscribe, getSnapshot, getServerSnapshot);
  useEffect(() => keepOnShow(session), [session]);
  const { runningSince } = snapshot;
  useEffect(
    () => (runningSince === undefined ? undefined : beat(session)),
    [session, runningSince],
  );
  return snapshot;
}
