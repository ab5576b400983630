import type { Game } from '@lights/core';
import type { Session, Snapshot } from '@lights/core/session';
import { useEffect, useSyncExternalStore } from 'react';
import { beat, keepOnShow, type Watched } from './onShow';

/** Runs a session's clock while the page shows it. */
export function useOnShow(session: Watched, runningSince: number | undefined): void {
  useEffect(() => keepOnShow(session), [session]);
  useEffect(
    () => (runningSince === undefined ? undefined : beat(session)),
    [session, runningSince],
  );
}

/** A session's snapshot, with a new render on each change. Its clock runs while the page is on show. */
export function useSession<G extends Game, Move, Options>(
  session: Session<G, Move, Options>,
): Snapshot<G, Move, Options> {
  const { subscribe, getSnapshot, getServerSnapshot } = session;
  const snapshot = useSyncExternalStore(subscribe, getSnapshot, getServerSnapshot);
  useOnShow(session, snapshot.runningSince);
  return snapshot;
}
