import { useSession } from '@lights/react';
import type { ReactElement } from 'react';
import type { PuzzleSession } from './SitePuzzle';

/** Whether this try can set a best time, and why not. */
export function TimeNote({ session }: { readonly session: PuzzleSession }): ReactElement {
  const { firstTry, helped } = useSession(session);
  const standing = helped
    ? 'This try is marked as helped, so its time cannot beat one made without help.'
    : 'A best time comes from a first try, with no hint, undo or restart.';
  return (
    <div className="help-note" data-helped={helped || !firstTry || undefined}>
      <p className="note" aria-live="polite">
        {firstTry ? standing : 'This board was restarted, so it sets no time. A new game can.'}
      </p>
    </div>
  );
}
