import { HEARTBEAT_MS } from '@lights/core/session';

interface Watched {
  pause(): void;
  resume(): void;
  isPaused(): boolean;
  sync(): void;
}

/** Several views may show one session: it is on show until the last of them has gone. */
const watches = new WeakMap<Watched, { views: number; readonly stop: () => void }>();
/** A session that the site has paused itself is not for the page to resume. */
const pausedByPage = new WeakSet<Watched>();

/** Runs a session's clock while the page shows it, and keeps it in step with other tabs. */
export function keepOnShow(session: Watched): () => void {
  const watch = watches.get(session) ?? { views: 0, stop: watchPage(session) };
  watches.set(session, watch);
  watch.views++;
  return () => {
    watch.views--;
    if (watch.views) return;
    watches.delete(session);
    watch.stop();
  };
}

function watchPage(session: Watched): () => void {
  function hide(): void {
    if (session.isPaused()) return;
    pausedByPage.add(session);
    session.pause();
  }

  // A page in the back-forward cache misses `storage` events, so coming back reads the save again.
  function update(): void {
    if (document.visibilityState === 'hidden') hide();
    else if (pausedByPage.delete(session) || !session.isPaused()) session.resume();
    else session.sync();
  }

  const listeners = [
    [document, 'visibilitychange', update],
    [window, 'pageshow', update],
    [window, 'pagehide', hide],
    [window, 'storage', session.sync],
  ] as const;
  for (const [target, type, listener] of listeners) target.addEventListener(type, listener);
  update();
  return () => {
    for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
    hide();
  };
}

/** Saves a running clock now and then. Gives the function that stops that. */
export function beat(session: Watched): () => void {
  const timer = setTimeout(() => {
    if (!session.isPaused()) session.resume();
  }, HEARTBEAT_MS);
  return () => clearTimeout(timer);
}
