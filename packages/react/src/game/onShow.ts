import { HEARTBEAT_MS } from '@lights/core/session';

export interface Watched {
  pause(): void;
  resume(): void;
  isPaused(): boolean;
  sync(): void;
  expectHeartbeats(expected: boolean): void;
  subscribe(listener: () => void): () => void;
}

/** Several views may show one session: it is on show until the last of them has gone. */
const views = new Map<Watched, number>();
/** A session that the site has paused itself is not for the page to resume. */
const pausedByPage = new WeakSet<Watched>();

function hide(session: Watched): void {
  if (session.isPaused()) return;
  pausedByPage.add(session);
  session.pause();
}

// A page in the back-forward cache misses `storage` events, so coming back reads the save again.
function update(session: Watched): void {
  if (document.visibilityState === 'hidden') hide(session);
  else if (pausedByPage.delete(session) || !session.isPaused()) session.resume();
  else session.sync();
}

/** One listener serves all the games of a page. */
function onPageEvent({ type }: Event): void {
  for (const session of views.keys()) {
    if (type === 'storage') session.sync();
    else if (type === 'pagehide') hide(session);
    else update(session);
  }
}

function listenToPage(method: 'addEventListener' | 'removeEventListener'): void {
  document[method]('visibilitychange', onPageEvent);
  for (const type of ['pageshow', 'pagehide', 'storage']) window[method](type, onPageEvent);
}

/** Runs a session's clock while the page shows it, and keeps it in step with other tabs. */
export function keepOnShow(session: Watched): () => void {
  if (!views.size) listenToPage('addEventListener');
  const others = views.get(session) ?? 0;
  views.set(session, others + 1);
  if (!others) update(session);
  session.expectHeartbeats(true);
  // A move ends a pause, and one from a worker or a slow parent may come after the player has left.
  const unsubscribe = session.subscribe(() => {
    if (document.visibilityState === 'hidden') hide(session);
  });
  return () => {
    unsubscribe();
    const left = (views.get(session) as number) - 1;
    views.set(session, left);
    if (left) return;
    views.delete(session);
    if (!views.size) listenToPage('removeEventListener');
    hide(session);
    session.expectHeartbeats(false);
  };
}

/** Saves a running clock now and then. Gives the function that stops that. */
export function beat(session: Watched): () => void {
  const timer = setTimeout(() => {
    if (!session.isPaused()) session.resume();
  }, HEARTBEAT_MS);
  return () => clearTimeout(timer);
}
