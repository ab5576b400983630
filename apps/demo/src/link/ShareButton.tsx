import type { Game } from '@lights/core';
import type { ReactElement, RefObject } from 'react';
import { CopyButton } from '../ui/CopyButton';
import { addressOf, gameRoute } from './links';

interface Played<G> {
  readonly start: G;
  readonly game: G;
}

interface ShareButtonProps<G> {
  readonly of: RefObject<Played<G> | null>;
  readonly encode: (game: G) => string;
  /** The state that the link opens on. @default the start */
  readonly pick?: (played: Played<G>) => G;
}

export function ShareButton<G extends Game>({
  of,
  encode,
  pick = ({ start }) => start,
}: ShareButtonProps<G>): ReactElement {
  function address(): string {
    if (!of.current) throw new Error('There is no game to share');
    return addressOf(gameRoute(encode(pick(of.current))));
  }
  return (
    <CopyButton name="Link to this game" text={address}>
      Copy a link
    </CopyButton>
  );
}
