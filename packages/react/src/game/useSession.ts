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

/**
 * Gives a session's snapshot, and renders again on each change. It also runs the session's clock
 * while the page is on show, and keeps it in step with other tabs.
 *
 * @example
 * ```tsx
 * import { TogglePuzzle, useSession } from '@lights/react';
 * import { rules } from '@lights/react/core';
 * import { createSession } from '@lights/react/core/session';
 * import { useState } from 'react';
 *
 * export function Counted() {
 *   const [session] = useState(() => createSession(rules, { options: { preset: 'classic' } }));
 *   const { moveCount } = useSession(session);
 *   return (
 *     <>
 *       <h2>{moveCount} presses so far</h2>
 *       <TogglePuzzle session={session} hide={['stats']} />
 *     </>
 *   );
 * }
 * ```
 */
export function useSession<G extends Game, Move, Options>(
  session: Session<G, Move, Options>,
): Snapshot<G, Move, Options> {
  const { subscribe, getSnapshot, getServerSnapshot } = session;
  const snapshot = useSyncExternalStore(subscribe, getSnapshot, getServerSnapshot);
  useOnShow(session, snapshot.runningSince);
  return snapshot;
}
