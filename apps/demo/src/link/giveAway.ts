import type { Game } from '@lights/core';
import type { Session } from '@lights/core/session';

/**
 * For a file, an ID or a link that is made of a game. Where a running game hides something, such
 * as its mines, whoever has that can look it up, so it counts as help.
 */
export function giveAway<G extends Game, Move, Options, Made>(
  session: Session<G, Move, Options>,
  make: () => Made,
): Made {
  const made = make();
  const { game, start, status } = session.getSnapshot();
  if (status === 'playing' && session.rules.restart?.(game, start)) session.markHelped();
  return made;
}
