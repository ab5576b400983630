import type { Game } from '@lights/core';
import { useSession, type Session } from '@lights/react';
import type { ReactElement } from 'react';
import { showingGame } from '../shell/showGame';

interface HelpNoteProps<G extends Game, Move, Options> {
  readonly session: Session<G, Move, Options>;
  /** What help costs on this page, as the end of a sentence. */
  readonly cost: string;
}

/** What the help mark costs, and how to be rid of it. */
export function HelpNote<G extends Game, Move, Options>({
  session,
  cost,
}: HelpNoteProps<G, Move, Options>): ReactElement {
  const { helped, restartClearsHelp } = useSession(session);
  const hasSecrets = !!session.rules.restart;
  const rule = hasSecrets
    ? `After a hint, an undo, a restart or a link to the running game, ${cost}.`
    : `After a hint or an undo, ${cost}. A restart takes back the undo, but not the hint.`;
  const remedy = restartClearsHelp ? 'A restart clears the mark.' : 'A restart keeps the mark.';
  return (
    <div className="help-note" data-helped={helped || undefined}>
      <p className="note" aria-live="polite">
        {helped ? `This try is marked as helped, so ${cost}. ${remedy}` : rule}
      </p>
      {helped && restartClearsHelp && (
        <button type="button" className="button" onClick={showingGame(session.restart)}>
          Start again, unmarked
        </button>
      )}
    </div>
  );
}
