import type { Game } from '@lights/core';
import type { Session } from '@lights/core/session';
import { useState, type ReactElement } from 'react';
import { Choice } from '../ui/Choice';
import { CopyButton } from '../ui/CopyButton';
import { giveAway } from './giveAway';
import { addressOf, gameRoute } from './links';

interface Played<G> {
  readonly start: G;
  readonly game: G;
}

interface ShareProps<G extends Game, Move, Options> {
  readonly session: Session<G, Move, Options>;
  readonly encode: (game: G) => string;
  /** For a game whose `start` is not yet its puzzle. */
  readonly puzzleOf?: (played: Played<G>) => G;
  /** A position that is on show in place of the session's. */
  readonly shown?: G | undefined;
}

/** Copies a link to the puzzle or to the position, as the player chooses. */
export function Share<G extends Game, Move, Options>({
  session,
  encode,
  puzzleOf = ({ start }) => start,
  shown,
}: ShareProps<G, Move, Options>): ReactElement {
  const [subject, setSubject] = useState<'puzzle' | 'position'>('puzzle');

  function address(): string {
    const played = session.getSnapshot();
    if (!played.ready) throw new Error('There is no game to share yet');
    const game = subject === 'puzzle' ? puzzleOf(played) : (shown ?? played.game);
    return giveAway(session, () => addressOf(gameRoute(encode(game))));
  }

  return (
    <div className="share">
      <Choice
        legend="Share"
        value={subject}
        options={[
          ['puzzle', 'Starting puzzle'],
          ['position', 'This position'],
        ]}
        onChange={setSubject}
      />
      <CopyButton name={`Link to this ${subject}`} text={address}>
        Copy a link
      </CopyButton>
    </div>
  );
}
