import type { Game } from '@lights/core';
import type { ReactElement, RefObject } from 'react';
import { CopyButton } from '../ui/CopyButton';
import { addressOf, gameRoute } from './links';

interface ShareButtonProps<G> {
  readonly of: RefObject<{ readonly game: G } | null>;
  readonly encode: (game: G) => string;
}

/** Copies a link to the position, for a game of chance, which has no puzzle to share. */
export function ShareButton<G extends Game>({ of, encode }: ShareButtonProps<G>): ReactElement {
  function address(): string {
    if (!of.current) throw new Error('There is no game to share');
    return addressOf(gameRoute(encode(of.current.game)));
  }
  return (
    <CopyButton name="Link to this position" text={address}>
      Copy a link
    </CopyButton>
  );
}
